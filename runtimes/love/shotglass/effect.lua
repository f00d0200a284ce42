-- What all effects share: a handle, a preset, a place, and ticks at any frame rate.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local drawing, presets = core.modules("drawing", "presets")
local C, sg = core.C, core.sg

local Effect = {}

-- `getters` work out the fields that the game has not set.
function Effect.class(getters)
  local class = setmetatable({}, {__index = Effect})
  class.__index = not getters and class or function(effect, key)
    if getters[key] then return getters[key](effect) end
    return class[key]
  end
  return class
end

-- Gives a table of `fields` a handle, which goes when the table does.
function Effect.new(class, handle, fields)
  fields.handle, fields.owner, fields.tick, fields.spare = handle, core.own(handle), 0, 0
  return setmetatable(fields, class)
end

function Effect:release() C.sg_destroy(ffi.gc(self.owner, nil)[0]) end

-- Hands the library the fields that the game may have set.
function Effect.send() end

function Effect:sendPlace(angle)
  angle = angle or 0
  if self.x == self.sentX and self.y == self.sentY and angle == self.sentAngle then return end
  sg.place(self.handle, self.x, self.y, angle)
  self.sentX, self.sentY, self.sentAngle = self.x, self.y, angle
end

function Effect:sendAll()
  if self.preset then presets.sendChanges(self.preset) end
  self:send()
end

-- Whether the preset is new to this effect, or has been exported with changes since this was last asked.
function Effect:hasNewPreset()
  local before = self.version
  self.version = presets.versionOf(self.preset)
  return self.version ~= before
end

function Effect:ticksDue(dt)
  if type(dt) ~= "number" or not (dt >= 0 and dt <= 3600) then
    core.fail("dt: " .. tostring(dt) .. " is out of range, expected 0 to 3600")
  end
  local due = self.spare + dt * 60
  local whole = math.floor(due + 1e-6)
  self.spare = due - whole
  return whole
end

-- A script that runs away stops the patterns, and not the game.
function Effect:advance()
  self.tick = self.tick + 1
  if C.sg_step(self.handle) >= 0 then return end
  local reason = core.lastError()
  if not self.fault then core.fail(reason) end
  print("Shotglass: " .. reason)
end

function Effect:step() self:advance() end

function Effect:update(dt, ...)
  self:sendAll()
  for _ = 1, self:ticksDue(dt) do self:step(...) end
end

function Effect:drawPart(part)
  self:sendAll()
  drawing.draw(self.handle, part, self.smooth and 1 - self.spare or 0)
end

function Effect:draw() self:drawPart(C.SG_MAIN) end

function Effect:faultText()
  local text = sg.fault(self.handle)
  return text ~= "" and text or nil
end

return Effect

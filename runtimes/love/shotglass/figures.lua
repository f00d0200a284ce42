-- Shields, trails, sprites and sheets.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local presets, Effect = core.modules("presets", "effect")
local C, sg = core.C, core.sg

local function make(class, create, x, y, preset, handle)
  return Effect.new(class, create(handle), {preset = preset, x = x, y = y})
end

-- A dome that lights up where it is hit.
local Shield = Effect.class()

function Shield.new(name, x, y)
  local shield = make(Shield, sg.shield_create, x or 0, y or 0, presets.find(name, "shield"))
  shield.health, shield.ticksDown, shield.grid = shield.preset.health, 0, {}
  -- From the dome's centre, as the preset's own hits are.
  function shield.grid.hit(_, dx, dy, damage)
    shield:hit(shield.x + shield.preset.offset[1] + dx, shield.y + shield.preset.offset[2] + dy, damage)
  end
  return shield
end

function Shield:send()
  self:sendPlace()
  sg.shield_set_health(self.handle, self.health)
end

function Shield:step()
  self:advance()
  self.ticksDown = self.health <= 0 and self.ticksDown + 1 or 0
end

function Shield:hit(x, y, damage)
  self:sendPlace()
  sg.shield_hit(self.handle, x, y, damage or 1, 0)
end

function Shield:contains(x, y)
  self:sendPlace()
  return sg.shield_contains(self.handle, x, y) == 1
end

-- A trail of bands or cloud behind whatever you move.
local Trail, emitter = Effect.class(), ffi.new("sg_point")

function Trail.new(name, x, y)
  local trail = make(Trail, sg.trail_create, nil, nil, presets.find(name, "trail"))
  trail:send()
  if x then trail:move(x, y) end
  return trail
end

-- The game's own scroll stays, unless the preset's has been edited.
function Trail:send()
  local x, y = unpack(self.preset.scroll)
  if x ~= self.presetX or y ~= self.presetY then self.scroll, self.presetX, self.presetY = {x, y}, x, y end
  sg.trail_set_scroll(self.handle, self.scroll[1], self.scroll[2])
end

-- The emitter gets there during the next `update`.
function Trail:move(x, y)
  if not self.x then sg.trail_move(self.handle, x, y, 0) end
  self.x, self.y = x, y
end

function Trail:update(dt)
  self:sendAll()
  if self.x then sg.trail_move(self.handle, self.x, self.y, dt) end
end

-- Gives true once it has come to the end.
function Trail:followPath(dt)
  self:sendAll()
  local hasEnded = sg.trail_follow_path(self.handle, dt) == 1
  sg.trail_get_place(self.handle, emitter)
  self.x, self.y = emitter.x, emitter.y
  return hasEnded
end

function Trail:drawBackground() self:drawPart(C.SG_SKY) end

-- Pixel art or text as squares, hexagons or triangles.
local TILINGS = {square = C.SG_SQUARES, hexagon = C.SG_HEXAGONS, triangle = C.SG_TRIANGLES}
local Sprite = Effect.class({
  tiling = function(sprite) return sprite.preset.tiling end,
  cell = function(sprite) return sprite.preset.cell end,
})

function Sprite.new(name, x, y)
  local sprite = make(Sprite, sg.sprite_create, x or 0, y or 0, presets.find(name, "sprite", "font"))
  sprite.angle, sprite.flash = 0, 0
  return sprite
end

local function packed(color)
  local both = 0
  for i = 1, 4 do both = both * 256 + math.floor(math.max(0, math.min(color[i] or 1, 1)) * 255 + 0.5) end
  -- 0 would stand for the preset's colour.
  return both == 0 and 0x100 or both
end

function Sprite:send()
  self:sendPlace(self.angle)
  local tiling = self.tiling and (TILINGS[self.tiling] or core.fail("tiling: expected square, hexagon or triangle"))
  sg.sprite_set_look(self.handle, tiling or C.SG_PRESETS_TILING, rawget(self, "cell") or 0, self.flash)
  if self.text then sg.sprite_set_text(self.handle, tostring(self.text), self.color and packed(self.color) or 0) end
end

-- Starts an animation. `changes` overrides fields of the preset's own: {type = "explode", reverse = true}.
function Sprite:play(changes)
  self:sendAll()
  sg.sprite_animate(self.handle, changes and next(changes) and presets.json(changes) or "{}")
  self.animation = setmetatable({}, {__index = self.preset.animation})
  for key, value in pairs(changes or {}) do self.animation[key] = value end
end

function Sprite:playFrames(tag) sg.sprite_play(self.handle, tag or "") end

function Sprite:finished() return sg.sprite_is_animating(self.handle) == 0 end

-- Any preset as the editor shows it.
local Sheet, info = Effect.class(), ffi.new("sg_preview_info")

function Sheet.new(name, x, y)
  local sheet = make(Sheet, sg.preview_create, x or 0, y or 0,
    presets.find(name, nil, "ramp", "font", "burst", "arena"))
  sg.preview_get(sheet.handle, info)
  sheet.width, sheet.height, sheet.ticks = info.width, info.height, info.ticks
  sheet.preset.frame_size = {info.width, info.height}
  return sheet
end

function Sheet:send() self:sendPlace() end

return {shield = Shield.new, trail = Trail.new, sprite = Sprite.new, sheet = Sheet.new}

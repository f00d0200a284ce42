-- A bullet as the game sees it. It reads and writes the library's bullet, and holds any keys of the game's own.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local presets = core.modules("presets")
local C, sg = core.C, core.sg

-- Its state is current while its stamp is that of its bullets, which changes whenever they do.
local STATE, BULLETS, STAMP = 1, 2, 3
local NUMBERS = {x = "x", y = "y", dx = "heading_x", dy = "heading_y", speed = "speed", damage = "damage", hue = "hue"}
local SIDES = {enemy = C.SG_ENEMY, player = C.SG_PLAYER}
local State = ffi.typeof("sg_bullet")

local View = {}

function View.sideNumber(side, otherwise)
  return side == nil and otherwise or SIDES[side] or core.fail('side: expected "player" or "enemy"')
end

local function stateOf(view)
  local state, bullets = view[STATE], view[BULLETS]
  if view[STAMP] ~= bullets.stamp and state.is_gone == 0 then
    if sg.bullet_get(bullets.handle, state.id, state) == 0 then state.is_gone = 1 end
    view[STAMP] = bullets.stamp
  end
  return state
end

function View:__index(key)
  local member = NUMBERS[key]
  if member then return stateOf(self)[member] end
  if key == "dead" then return stateOf(self).is_gone ~= 0 end
  if key == "side" then return stateOf(self).side == C.SG_ENEMY and "enemy" or "player" end
  if key == "preset" then return presets.withHandle(stateOf(self).preset) end
end

function View:__newindex(key, value)
  local member = NUMBERS[key] or key == "dead" and "is_gone" or key == "side" and "side"
  if not member then return rawset(self, key, value) end
  local state = stateOf(self)
  local wasGone = state.is_gone ~= 0
  if key == "dead" then value = (value or wasGone) and 1 or 0 end
  if key == "side" then value = View.sideNumber(value) end
  if type(value) ~= "number" then core.fail("a bullet's " .. key .. ": expected a number, but got " .. type(value)) end
  -- If the library refuses the value, the state is read anew.
  state[member], self[STAMP] = value, false
  if not wasGone then sg.bullet_set(self[BULLETS].handle, state, 1) end
  self[STAMP] = self[BULLETS].stamp
end

-- The one view of a bullet that the library has told of. With `isNow`, that is how the bullet stands at present.
function View.of(bullets, told, isNow)
  local id, stamp = told.id, isNow and bullets.stamp or false
  local view = bullets.views[id]
  if not view then
    view = setmetatable({State(told), bullets, stamp}, View)
    if id == 0 then
      view.laser, view[STATE].is_gone = true, 1
    else
      bullets.views[id], bullets.viewCount = view, bullets.viewCount + 1
    end
  elseif isNow or told.is_gone ~= 0 then
    ffi.copy(view[STATE], told, ffi.sizeof(State))
    view[STAMP] = stamp
  end
  return view
end

-- The bullets and the id of a view, or nothing for any other table.
function View.origin(view)
  if getmetatable(view) == View then return view[BULLETS], view[STATE].id end
end

return View

-- A whole arena, with its player and its display.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local presets, presses, Effect = core.modules("presets", "presses", "effect")
local C, sg = core.C, core.sg

local KEYS = {up = C.SG_KEY_UP, down = C.SG_KEY_DOWN, left = C.SG_KEY_LEFT, right = C.SG_KEY_RIGHT,
  lshift = C.SG_KEY_SHIFT, rshift = C.SG_KEY_SHIFT, space = (" "):byte()}
for code = ("A"):byte(), ("Z"):byte() do KEYS[string.char(code):lower()] = code end
local MOUSE = {C.SG_MOUSE_MAIN, C.SG_MOUSE_RIGHT}
local PAD = {dpup = "up", dpdown = "down", dpleft = "left", dpright = "right", a = "fire", b = "bomb", x = "lens",
  leftshoulder = "focus", rightshoulder = "focus", start = "restart"}
local BUTTONS = {up = C.SG_UP, down = C.SG_DOWN, left = C.SG_LEFTWARDS, right = C.SG_RIGHTWARDS, fire = C.SG_FIRE,
  bomb = C.SG_BOMB, lens = C.SG_LENS, focus = C.SG_FOCUS, restart = C.SG_RESTART, tiling = C.SG_TILING}
local LOOKS = {display = C.SG_SHOWS_DISPLAY, keys = C.SG_SHOWS_KEYS, wobble = C.SG_WOBBLES, flicker = C.SG_FLICKERS}
local OUTCOMES = {[C.SG_PLAYING] = "playing", [C.SG_IS_WON] = "won", [C.SG_IS_LOST] = "lost"}
local CALLBACKS = {[C.SG_FIRED] = "onFire", [C.SG_HIT] = "onHit", [C.SG_GRAZED] = "onGraze", [C.SG_DIED] = "onDeath",
  [C.SG_DAMAGED] = "onDamage", [C.SG_PICKED_UP] = "onPickUp", [C.SG_PHASE] = "onPhase", [C.SG_ARRIVED] = "onArrive",
  [C.SG_LEFT] = "onLeave", [C.SG_BOMBED] = "onBomb", [C.SG_WON] = "onWin", [C.SG_LOST] = "onLose"}
local status, listEvents = ffi.new("sg_status"), core.lister("events", "sg_event")

local Game = Effect.class({fault = Effect.faultText})

function Game.new(name, options)
  options = options or {}
  local preset, handle = presets.find(name, "arena")
  presets.sendChanges(preset)
  local game = Effect.new(Game, sg.game_create(handle, options.phase or 0, options.rank or -1), {preset = preset,
    controls = true, shows = {display = true, keys = true, wobble = true, flicker = true}, player = {}, held = {},
    readAt = presses.now()})
  game:follow()
  return game
end

function Game:follow()
  sg.status_get(self.handle, status)
  self.tick, self.score, self.phase, self.outcome = status.tick, status.score, status.phase, OUTCOMES[status.outcome]
  local player = self.player
  player.x, player.y, player.health, player.bombs = status.player_x, status.player_y, status.health, status.bombs
end

local function sumOf(values, chosen)
  local sum = 0
  for name, isOn in pairs(chosen) do
    if isOn and not values[name] then
      local known = {}
      for each in pairs(values) do known[#known + 1] = each end
      table.sort(known)
      core.fail(("%q is not one of %s"):format(name, table.concat(known, ", ")))
    end
    sum = sum + (isOn and values[name] or 0)
  end
  return sum
end

function Game:send() sg.game_set_look(self.handle, sumOf(LOOKS, self.shows)) end

-- Two sticks from -1 to 1, and the buttons that are held, such as {fire = true}.
function Game:steer(moveX, moveY, aimX, aimY, buttons)
  sg.game_pad(self.handle, moveX, moveY, aimX or 0, aimY or 0, sumOf(BUTTONS, buttons or {}))
end

function Game:readKeys()
  local held = {}
  for key, code in pairs(love.keyboard and KEYS or {}) do
    held[code] = held[code] or love.keyboard.isScancodeDown(key) or presses.cameSince(self.readAt, "key", key)
  end
  for button, code in ipairs(love.mouse and MOUSE or {}) do
    held[code] = love.mouse.isDown(button) or presses.cameSince(self.readAt, "mouse", button)
  end
  for code, isDown in pairs(held) do
    if isDown ~= (self.held[code] or false) then sg.game_key(self.handle, code, isDown and 1 or 0) end
  end
  self.held = held
  if self.mouseX then sg.game_point(self.handle, self.mouseX, self.mouseY) end
end

function Game:readGamepads()
  local sticks, buttons = {leftx = 0, lefty = 0, rightx = 0, righty = 0}, {}
  for _, pad in ipairs(love.joystick and love.joystick.getJoysticks() or {}) do
    for axis, sum in pairs(sticks) do sticks[axis] = sum + pad:getGamepadAxis(axis) end
    for button, meaning in pairs(PAD) do
      buttons[meaning] = buttons[meaning] or pad:isGamepadDown(button) or presses.cameSince(self.readAt, "pad", button)
    end
  end
  self:steer(sticks.leftx, sticks.lefty, sticks.rightx, sticks.righty, buttons)
end

function Game:step()
  self:advance()
  self:follow()
  local news, events, count = {}, listEvents(self.handle)
  for i = 0, count - 1 do
    local event = events[i]
    local callback = self[CALLBACKS[event.type]]
    news[#news + 1] = callback and {callback, {name = event.preset ~= 0 and sg.preset_name(event.preset) or nil,
      preset = presets.withHandle(event.preset), x = event.x, y = event.y, amount = event.amount,
      number = event.number + (event.type == C.SG_PICKED_UP and 1 or 0), isPlayer = event.body == C.SG_THE_PLAYER}}
  end
  for _, told in ipairs(news) do told[1](told[2]) end
end

function Game:update(dt)
  if self.controls then
    self:readKeys()
    self:readGamepads()
    self.readAt = presses.now()
  end
  Effect.update(self, dt)
end

function Game:replay(text)
  sg.game_replay(self.handle, text, #text)
  self.spare = 0
  self:follow()
end

function Game:recording() return sg.game_recording(self.handle) end

function Game:stateHash() return sg.game_hash(self.handle) end

-- Without a rectangle, it fills the view.
function Game:draw(left, top, right, bottom)
  sg.game_set_area(self.handle, left or 0, top or 0, right or 0, bottom or 0)
  self:drawPart(C.SG_MAIN)
  -- Only here is the transform known that takes the mouse into the picture.
  if not love.mouse then return end
  local x, y = love.graphics.inverseTransformPoint(love.mouse.getPosition())
  if math.abs(x) + math.abs(y) < 1e7 then self.mouseX, self.mouseY = x, y end
end

return Game

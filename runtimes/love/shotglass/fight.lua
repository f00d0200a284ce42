-- An arena's foes and items around a player of the game's own. Its centre is at 0, 0.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local presets, Effect, Bullets = core.modules("presets", "effect", "bullets")
local C, sg = core.C, core.sg

local UP, LISTS = -90, {[C.SG_PLACED] = "enemies", [C.SG_OF_WAVE] = "waves"}
local status, listFoes = ffi.new("sg_status"), core.lister("foe_list", "sg_foe")

local Fight = Effect.class()

-- `options` may give a rank, and a phase to start at, counted from 1.
function Fight.new(name, options)
  options = options or {}
  local preset, handle = presets.find(name, "arena")
  presets.sendChanges(preset)
  local bullets = Bullets.around(sg.fight_create(handle, options.phase or 0, options.rank or -1))
  local fight = setmetatable({handle = bullets.handle, owner = bullets.owner, bullets = bullets, preset = preset,
    rank = options.rank, player = {x = preset.player.at[1], y = preset.player.at[2], side = "player"},
    spare = 0, score = 0, scored = 0, foes = {}, foesById = {}}, Fight)
  fight:send()
  fight:listFoes()
  return fight
end

function Fight:send()
  local player, rules = self.player, self.preset.player
  if self:hasNewPreset() then player.radius, player.graze = rules.radius, rules.graze end
  sg.fight_set_player(self.handle, player.x, player.y, player.radius, player.graze or 0)
  sg.fight_set_rank(self.handle, self.rank or -1)
  self.bullets:send()
end

-- Brings the fight's fields and the foes' up to date, and gives the foes that are alive.
function Fight:follow()
  sg.status_get(self.handle, status)
  self.tick, self.phase, self.won = status.tick, status.phase, status.outcome == C.SG_IS_WON
  -- The game may add points of its own.
  self.score, self.scored = self.score + status.score - self.scored, status.score
  for _, foe in ipairs(self.foes) do foe.health = 0 end
  local arena, alive, list, count = self.preset, {}, listFoes(self.handle)
  for i = 0, count - 1 do
    local told = list[i]
    local foe = self:foeWithId(told.id)
    foe.x, foe.y, foe.radius, foe.health = told.x, told.y, told.radius, math.max(told.health, 0)
    foe.preset = told.sort == C.SG_BOSS and arena.boss or arena[LISTS[told.sort]][told.index + 1]
    if told.sort == C.SG_BOSS then self.boss = arena.boss.enabled and foe or nil end
    if foe.health > 0 and (told.sort ~= C.SG_BOSS or self.boss) then alive[#alive + 1] = foe end
  end
  return alive
end

function Fight:listFoes()
  local foes, alive = self.foes, self:follow()
  for i = 1, math.max(#foes, #alive) do foes[i] = alive[i] end
end

function Fight:foeWithId(id)
  self.foesById[id] = self.foesById[id] or {id = id, side = "enemy", health = 0}
  return self.foesById[id]
end

function Fight:call(callback, ...)
  if self[callback] then self[callback](...) end
end

function Fight:tell(news)
  self.bullets:tell(news)
  for _, event in ipairs(news) do
    local body = event.isPlayer and self.player or event.foe ~= 0 and self:foeWithId(event.foe)
    if event.type == C.SG_FIRED then self:call("onFire", event.bullet) end
    if event.type == C.SG_HIT and body then self:call("onHit", event.bullet, body) end
    if event.type == C.SG_GRAZED and body then self:call("onGraze", event.bullet) end
    if event.type == C.SG_DIED then self:call("onDeath", body) end
    if event.type == C.SG_PICKED_UP then self:call("onPickUp", self.preset.items[event.number + 1]) end
    if event.type == C.SG_PHASE then self:call("onPhase", event.number, self.preset.boss.phases[event.number].name) end
  end
end

-- Call it in each update while the fire key is held.
function Fight:shoot(angle)
  sg.fight_shoot(self.handle, angle or UP)
  self.firesAlong = angle or UP
end

function Fight:damage(foe, amount)
  sg.fight_damage(self.handle, foe.id, amount)
  self.bullets.stamp = self.bullets.stamp + 1
  self:follow()
  self:tell(self.bullets:takeEvents({}, self.onFire or self.bullets.onFire))
end

-- In seconds, or nil if this phase never times out.
function Fight:timeLeft()
  sg.status_get(self.handle, status)
  return status.time_left >= 0 and status.time_left or nil
end

function Fight:step(firesAlong)
  if firesAlong then sg.fight_shoot(self.handle, firesAlong) end
  local news = self.bullets:fly(nil, self)
  self:listFoes()
  self:tell(news)
end

-- Without a place, the player stays where `fight.player` is.
function Fight:update(dt, x, y)
  local firesAlong = self.firesAlong
  self.player.x, self.player.y, self.firesAlong = x or self.player.x, y or self.player.y, nil
  Effect.update(self, dt, firesAlong)
end

function Fight:drawPart(part)
  self.smooth = self.bullets.smooth
  Effect.drawPart(self, part)
end

function Fight:drawSky() self:drawPart(C.SG_SKY) end

function Fight:drawGround() self:drawPart(C.SG_GROUND) end

return Fight

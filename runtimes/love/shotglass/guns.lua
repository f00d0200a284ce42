-- Patterns and beams, which fire into a set of bullets. That holds them until they have stopped.
local core = require((...):match("^(.*%.)") .. "core")
local Effect, View = core.modules("effect", "view")
local sg = core.sg

local DOWN, USUAL_RANK = 90, 0.5
local Guns, Pattern, Beam = {}, Effect.class(), Effect.class()

function Guns.pattern(bullets, x, y, preset, handle)
  return Effect.new(Pattern, sg.pattern_create(bullets, handle, x, y),
    {preset = preset, x = x, y = y, facing = DOWN, rank = USUAL_RANK})
end

function Pattern:aim(x, y)
  if not self.stopped then sg.pattern_aim(self.handle, x, y) end
end

function Pattern:stop()
  if not self.stopped then self:release() end
  self.stopped = true
end

function Pattern:send()
  self:sendPlace(self.facing)
  sg.pattern_set_rank(self.handle, self.rank)
end

function Guns.beam(bullets, x, y, angle, options, preset, handle)
  return Effect.new(Beam, sg.beam_create(bullets, handle, x, y, angle, options.lifetime or 1e6, options.hue or 0,
    View.sideNumber(options.side, core.C.SG_PRESETS_SIDE)), {preset = preset, x = x, y = y, angle = angle})
end

function Beam:stop() sg.beam_stop(self.handle) end

function Beam:send()
  self:sendPlace(self.angle)
  self.stopped = sg.beam_is_on(self.handle) == 0
end

-- Gives those that still fire.
function Guns.send(guns)
  local firing = {}
  for _, gun in ipairs(guns) do
    if not gun.stopped then
      gun:send()
      firing[#firing + 1] = gun
    end
  end
  return firing
end

return Guns

-- Any mix of bullets, lasers and bursts. Nothing is done for each bullet here, unless the game asks for it.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local drawing, presets, Effect, View, Guns = core.modules("drawing", "presets", "effect", "view", "guns")
local C, sg = core.C, core.sg

local NONE, ENDLESS, FURTHEST = {}, math.huge, 1e7
local min, max = math.min, math.max
local listBullets, listEvents = core.lister("bullet_list", "sg_bullet"), core.lister("events", "sg_event")
local sweep, fired = core.lister("sweep", "sg_bullet"), ffi.new("sg_bullet")

local function viewsOf(bullets, list, count)
  local views = {}
  for i = 1, count do views[i] = View.of(bullets, list[i - 1], true) end
  return views
end

-- The list stays as it is until the next tick, so the game can remove bullets as it goes through them.
local function live(self)
  self:sendFirstVolleys()
  self.listed = self.listed or viewsOf(self, listBullets(self.handle))
  return self.listed
end

local Bullets = Effect.class({live = live, fault = Effect.faultText})

-- A fight passes its own handle.
function Bullets.around(handle)
  return Effect.new(Bullets, handle, {bodies = {}, walls = {}, lenses = {}, guns = {}, used = {}, views = {},
    viewCount = 0, stamp = 0, bursts = 0, sentBodies = NONE})
end

function Bullets.new(left, top, right, bottom)
  local bullets = Bullets.around(sg.bullets_create())
  bullets:setBounds(left or -ENDLESS, top or -ENDLESS, right or ENDLESS, bottom or ENDLESS)
  return bullets
end

function Bullets:setBounds(left, top, right, bottom) sg.set_bounds(self.handle, left, top, right, bottom) end

function Bullets:count()
  self:sendFirstVolleys()
  return sg.bullet_count(self.handle)
end

local function within(value) return max(-FURTHEST, min(value, FURTHEST)) end

-- A body's id is its place in the list, and the walls follow the bodies.
function Bullets:sendBodies()
  local bodies, walls = self.bodies, self.walls
  if #bodies + #walls == 0 and self.sentBodies == NONE then return end
  local shapes, corners, sent = ffi.new("sg_body[?]", #bodies + #walls), ffi.new("sg_point[?]", 4 * #walls), {}
  for i, body in ipairs(bodies) do
    core.need(body.x and body.y and body.radius, "a body needs x, y and radius")
    shapes[i - 1] = {body.x, body.y, body.radius, body.graze or 0, i, View.sideNumber(body.side, C.SG_BOTH)}
    sent[i] = body
  end
  for i, wall in ipairs(walls) do
    local left, top, right, bottom = within(wall.left), within(wall.top), within(wall.right), within(wall.bottom)
    for j, corner in ipairs({{left, top}, {right, top}, {right, bottom}, {left, bottom}}) do
      corners[4 * i + j - 5] = corner
    end
    shapes[#bodies + i - 1] = {0, 0, 0, 0, #bodies + i, C.SG_WALL, 4 * i - 4, 4}
  end
  sg.set_bodies(self.handle, shapes, #bodies + #walls, corners, 4 * #walls)
  self.sentBodies = #bodies + #walls > 0 and sent or NONE
end

function Bullets:sendSurroundings()
  self:sendBodies()
  local lenses, edges = ffi.new("sg_handle[?]", #self.lenses), self.edges
  for i, lens in ipairs(self.lenses) do
    lens:sendAll()
    lenses[i - 1] = lens.handle
  end
  sg.set_lenses(self.handle, lenses, #self.lenses)
  if edges or self.hasEdges then
    edges, self.hasEdges = edges or {left = 0, top = 0, right = 0, bottom = 0}, edges ~= nil
    sg.set_edges(self.handle, edges.left, edges.top, edges.right, edges.bottom)
  end
  self.guns, self.isStarting = Guns.send(self.guns), false
end

-- The library holds a first volley back until the bullets are next used, so that it can be aimed first.
function Bullets:sendFirstVolleys()
  if self.isStarting then self:sendSurroundings() end
end

function Bullets:send()
  for preset in pairs(self.used) do presets.sendChanges(preset) end
  self:sendFirstVolleys()
end

function Bullets:find(name, kind)
  local preset, handle = presets.find(name, kind)
  if not self.used[preset] then presets.sendChanges(preset) end
  self.used[preset] = true
  return preset, handle
end

-- `options` may give acceleration, turn_rate, lifetime and hue, as a pattern's layer does, and a side.
function Bullets:fire(name, x, y, angle, speed, options)
  options = options or NONE
  local _, preset = self:find(name, "bullet")
  local id = sg.fire(self.handle, preset, x, y, angle, speed, options.acceleration or 0, options.turn_rate or 0,
    options.lifetime or 10, options.hue or 0, View.sideNumber(options.side, C.SG_PRESETS_SIDE))
  sg.bullet_get(self.handle, id, fired)
  local view, listed = View.of(self, fired, true), self.listed
  if listed then listed[#listed + 1] = view end
  return view
end

function Bullets:enlist(gun)
  self.guns[#self.guns + 1], self.isStarting, self.listed = gun, true, nil
  return gun
end

function Bullets:start(name, x, y) return self:enlist(Guns.pattern(self.handle, x, y, self:find(name, "pattern"))) end

-- A straight laser is a beam, to be moved, turned or stopped. A curved one is fired as a bullet is.
function Bullets:laser(name, x, y, angle, options)
  local preset, handle = self:find(name, "laser")
  options = options or NONE
  if preset.path == "curved" then return self:fire(preset, x, y, angle, options.speed or 200, options) end
  return self:enlist(Guns.beam(self.handle, x, y, angle, options, preset, handle))
end

function Bullets:setOff(name, x, y, angle, scale, hue)
  sg.set_off(self.handle, select(2, self:find(name, "burst")), x, y, angle or 0, scale or 1, hue or 0, self.bursts)
  self.bursts = self.bursts + 1
end

function Bullets:stopBursts() sg.stop_bursts(self.handle) end

-- Adds the waiting events to a list. They are copied, since a callback may do anything.
function Bullets:takeEvents(news, wantsFired)
  local events, count = listEvents(self.handle)
  for i = 0, count - 1 do
    local event = events[i]
    if wantsFired or event.type ~= C.SG_FIRED then
      news[#news + 1] = {type = event.type, bullet = event.type <= C.SG_GRAZED and View.of(self, event.bullet),
        body = self.sentBodies[event.body], isPlayer = event.body == C.SG_THE_PLAYER, foe = event.foe,
        number = event.number}
    end
  end
  return news
end

local CALLBACKS = {[C.SG_FIRED] = "onFire", [C.SG_HIT] = "onHit", [C.SG_GRAZED] = "onGraze"}

function Bullets:tell(news)
  for _, event in ipairs(news) do
    local callback = CALLBACKS[event.type] and self[CALLBACKS[event.type]]
    if callback and (event.body or event.type == C.SG_FIRED) then callback(event.bullet, event.body) end
  end
end

-- Views are kept for the game's own keys, and nothing tells of a bullet that leaves. So they are sifted now and then.
function Bullets:forgetTheGone()
  if self.viewCount < 64 or self.viewCount < 2 * sg.bullet_count(self.handle) then return end
  local list, count = listBullets(self.handle)
  local views, kept, keptCount = self.views, {}, 0
  for i = 0, count - 1 do
    local id = list[i].id
    if views[id] then kept[id], keptCount = views[id], keptCount + 1 end
  end
  self.views, self.viewCount = kept, keptCount
end

-- Plays a tick, and gives its events.
function Bullets:fly(visit, fight)
  self:sendSurroundings()
  local wantsFired = self.onFire or fight and fight.onFire
  local wantsEvents = fight or visit or wantsFired or self.onHit or self.onGraze or self.viewCount > 0
  local news = wantsEvents and self:takeEvents({}, wantsFired) or NONE
  local earlier, isNewborn = #news, {}
  self.stamp, self.listed = self.stamp + 1, nil
  self:advance()
  if wantsEvents then self:takeEvents(news, wantsFired or visit) end
  if visit then
    for i = earlier + 1, #news do isNewborn[news[i].type == C.SG_FIRED and news[i].bullet] = true end
    for _, view in ipairs(viewsOf(self, listBullets(self.handle))) do
      if not isNewborn[view] and not view.dead then visit(view) end
    end
    self.listed = nil
  end
  self:forgetTheGone()
  return news
end

function Bullets:step(visit) self:tell(self:fly(visit)) end

function Bullets:sweep(action, x, y, radius, side)
  self:sendFirstVolleys()
  self.stamp = self.stamp + 1
  return viewsOf(self, sweep(self.handle, action, x, y, radius, View.sideNumber(side, C.SG_BOTH)))
end

function Bullets:collide(x, y, radius, side) return self:sweep(C.SG_COLLIDE, x, y, radius, side) end

function Bullets:graze(x, y, radius, side) return self:sweep(C.SG_GRAZE, x, y, radius, side or "enemy") end

function Bullets:cancel(x, y, radius, side)
  return self:sweep(C.SG_CANCEL, x or 0, y or 0, radius or ENDLESS, side or "enemy")
end

function Bullets:reflect(x, y, radius) return self:sweep(C.SG_REFLECT, x, y, radius, "enemy") end

function Bullets:clear()
  self:sendFirstVolleys()
  sg.clear(self.handle)
  self.stamp, self.listed = self.stamp + 1, nil
end

function Bullets:followView(margin)
  local x, y, width, height = drawing.window()
  local xs, ys = {}, {}
  for i, corner in ipairs({{x, y}, {x + width, y}, {x, y + height}, {x + width, y + height}}) do
    xs[i], ys[i] = love.graphics.inverseTransformPoint(unpack(corner))
  end
  local left, top, right, bottom = min(unpack(xs)), min(unpack(ys)), max(unpack(xs)), max(unpack(ys))
  if left < right and top < bottom then self:setBounds(left - margin, top - margin, right + margin, bottom + margin) end
end

function Bullets:draw()
  if self.viewMargin then self:followView(self.viewMargin) end
  self:drawPart(C.SG_MAIN)
end

return Bullets

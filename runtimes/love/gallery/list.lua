-- The exported presets down the left side, under their kinds.
local theme = require("gallery.theme")

local KINDS = {"shield", "trail", "pattern", "bullet", "laser", "burst", "sprite", "lens", "palette", "arena", "ramp",
  "font"}
local ROW, TOP = 26, 12

local List = {WIDTH = 260}
List.__index = List

function List.new(index)
  local rows = {}
  for _, kind in ipairs(KINDS) do
    local heading = {heading = kind:upper()}
    for _, entry in ipairs(index) do
      if entry.kind == kind then
        rows[#rows + 1], heading = heading, nil
        rows[#rows + 1] = entry
      end
    end
  end
  return setmetatable({rows = rows, chosen = 2, hidden = 0}, List)
end

local function rowsShown() return math.floor((love.graphics.getHeight() - TOP) / ROW) end

function List:current() return self.rows[self.chosen] end

function List:scrollBy(rows)
  self.hidden = math.max(0, math.min(self.hidden + math.floor(rows), #self.rows - rowsShown()))
end

function List:step(by)
  repeat self.chosen = (self.chosen + by - 1) % #self.rows + 1 until not self:current().heading
  self.hidden = math.max(math.min(self.hidden, self.chosen - 2), self.chosen - rowsShown())
end

-- Gives true if there is a preset at this height.
function List:pick(y)
  local number = math.floor((y - TOP) / ROW) + self.hidden + 1
  if not self.rows[number] or self.rows[number].heading then return false end
  self.chosen = number
  return true
end

function List:draw()
  local height = love.graphics.getHeight()
  love.graphics.setScissor(0, 0, List.WIDTH, height)
  love.graphics.setColor(theme.panel)
  love.graphics.rectangle("fill", 0, 0, List.WIDTH, height)
  for number = self.hidden + 1, math.min(#self.rows, self.hidden + rowsShown() + 1) do
    local row, y = self.rows[number], TOP + (number - self.hidden - 1) * ROW
    if number == self.chosen then
      love.graphics.setColor(theme.chosen)
      love.graphics.rectangle("fill", 10, y, List.WIDTH - 24, ROW, 5)
    end
    if row.heading then
      theme.print(row.heading, theme.small, theme.accent, 20, y + 9)
    else
      theme.print(row.name, theme.normal, number == self.chosen and theme.text or theme.faint, 20, y + 5)
    end
  end
  if #self.rows > rowsShown() then
    love.graphics.setColor(theme.chosen)
    local perRow = height / #self.rows
    love.graphics.rectangle("fill", List.WIDTH - 8, perRow * self.hidden, 4, perRow * rowsShown(), 2)
  end
end

return List

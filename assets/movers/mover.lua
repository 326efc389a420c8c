-- The robust mover. A box is {x, y, w, h}, placed by its lowest corner.
--
--   local solids = { { 0, 64, 96, 16 }, { 0, 32, 48, 4, one_way = { 0, -1 }, move = { 1.5, 0 } } }
--   local x, y, contacts = mover.move({ player.x, player.y, 12, 16 }, dx, dy, solids)
--   local on_ground = false
--   for _, contact in ipairs(contacts) do on_ground = on_ground or contact.normal[2] == -mover.DOWN end
--
-- Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
local mover = {}

mover.DOWN = 1 -- 1 if y grows downward, and -1 if it grows upward.
local SHALLOW = 0.05 -- The deepest overlap that is pushed out, as a share of the box's smaller side.
local FACES = { { 2, -1 }, { 2, 1 }, { 1, -1 }, { 1, 1 } } -- A face is an axis, and the sign of its outward normal.
local STILL = { 0, 0 }

---@class Box
---@field [integer] number x, y, w and h.
---@field one_way? number[] For a solid, the outward normal of its only solid face.
---@field move? number[] For a solid, its own move in this frame.

---@class Contact
---@field solid integer An index into the solids.
---@field normal number[] It points out of the solid.

--- An overlap of up to 3 steps of an f32 is only a touch.
---@type fun(a: Box): number
local function slack_for(a)
  local largest = math.max(math.abs(a[1]), math.abs(a[2]), math.abs(a[1] + a[3]), math.abs(a[2] + a[4]), 1)
  return 3 * 2 ^ (math.floor(math.log(largest) / math.log(2)) - 23)
end

--- How far the box is outside a face of `b`. It is negative behind that face.
---@type fun(a: Box, b: Box, axis: integer, side: integer): number
local function gap(a, b, axis, side)
  return side < 0 and b[axis] - (a[axis] + a[axis + 2]) or a[axis] - (b[axis] + b[axis + 2])
end

--- Where the box's corner is on this axis when it lies against a face of `b`.
---@type fun(a: Box, b: Box, axis: integer, side: integer): number
local function flush(a, b, axis, side)
  return side < 0 and b[axis] - a[axis + 2] or b[axis] + b[axis + 2]
end

---@type fun(a: Box, b: Box, axis: integer, slack: number): boolean
local function overlaps_on(a, b, axis, slack)
  return gap(a, b, axis, -1) < -slack and gap(a, b, axis, 1) < -slack
end

---@type fun(a: Box, b: Box, slack: number): boolean
local function overlaps(a, b, slack)
  return overlaps_on(a, b, 1, slack) and overlaps_on(a, b, 2, slack)
end

--- Whether this face is solid, and the box is outside it.
---@type fun(a: Box, b: Box, axis: integer, side: integer, slack: number): boolean
local function is_outside(a, b, axis, side, slack)
  return (not b.one_way or b.one_way[axis] == side) and gap(a, b, axis, side) >= -slack
end

--- Whether the box is outside this face, and in line with it.
---@type fun(a: Box, b: Box, axis: integer, side: integer, slack: number): boolean
local function is_facing(a, b, axis, side, slack)
  return overlaps_on(a, b, 3 - axis, slack) and is_outside(a, b, axis, side, 2 * slack)
end

---@type fun(a: Box, b: Box, axis: integer, side: integer, slack: number): boolean
local function touches(a, b, axis, side, slack)
  return gap(a, b, axis, side) <= slack and is_facing(a, b, axis, side, slack)
end

---@type fun(a: Box, axis: integer, at: number): Box
local function placed(a, axis, at)
  return axis == 1 and { at, a[2], a[3], a[4] } or { a[1], at, a[3], a[4] }
end

---@type fun(b: Box, by: number[]?): Box
local function moved(b, by)
  return by and { b[1] + by[1], b[2] + by[2], b[3], b[4], one_way = b.one_way } or b
end

--- Whether a neighbour within `crack` of this face covers the part that the box is flush with.
---@type fun(a: Box, b: Box, axis: integer, side: integer, solids: Box[], crack: number): boolean
local function is_hidden(a, b, axis, side, solids, crack)
  local slack, across = slack_for(a), 3 - axis
  local low = math.max(a[across], b[across])
  local high = math.min(a[across] + a[across + 2], b[across] + b[across + 2])
  for _, other in ipairs(solids) do
    local covers = other[across] <= low + slack and other[across] + other[across + 2] >= high - slack
    if covers and not other.one_way and overlaps(a, other, slack) and gap(other, b, axis, side) <= crack then
      return true
    end
  end
  return false
end

--- Puts the box flush with each solid that it is a little inside. A deeper one will not block it.
---@type fun(start: Box, solids: Box[]): Box
local function push_out(start, solids)
  local slack = slack_for(start)
  local shallow = SHALLOW * math.min(start[3], start[4]) + slack
  local a = start
  for _, b in ipairs(solids) do
    if not b.one_way and overlaps(a, b, slack) then
      local best, least = a, shallow
      for _, face in ipairs(FACES) do
        local axis, side = face[1], face[2]
        local depth = -gap(a, b, axis, side)
        local out = placed(a, axis, flush(a, b, axis, side))
        if depth < least and not is_hidden(out, b, axis, side, solids, shallow) then best, least = out, depth end
      end
      a = best
    end
  end
  -- With no room to come out, it stays where it was.
  for _, b in ipairs(solids) do
    if overlaps(a, b, slack) then
      for _, face in ipairs(FACES) do
        if is_outside(start, b, face[1], face[2], slack) then return start end
      end
    end
  end
  return a
end

--- The solid that the box stands on. Of several, it is the one that ends highest, and then the first.
---@type fun(a: Box, solids: Box[]): Box?
local function find_floor(a, solids)
  local slack = slack_for(a)
  local floor, least = nil, math.huge
  for _, b in ipairs(solids) do
    local drop = (b.move or STILL)[2] * mover.DOWN
    if drop < least and touches(a, b, 2, -mover.DOWN, slack) then floor, least = b, drop end
  end
  return floor
end

--- Moves the solids on x and then on y. The floor carries the box, and any solid may push or stop it.
---
--- In a crush the box goes no further than the solid in its way, and the pusher overlaps the box.
--- From then on the pusher does not block it. To detect a crush, test for that overlap.
---@type fun(a: Box, solids: Box[]): Box
local function ride(a, solids)
  local slack = slack_for(a)
  local floor = find_floor(a, solids)
  local goal = { a[1], a[2] }
  if floor then goal = { a[1] + (floor.move or STILL)[1], flush(a, moved(floor, floor.move), 2, -mover.DOWN) } end
  for axis = 1, 2 do
    local low, high = -math.huge, math.huge -- The room that the solids leave for the box's corner.
    for _, b in ipairs(solids) do
      local before = axis == 2 and b.move and moved(b, { b.move[1], 0 }) or b
      if is_facing(a, before, axis, 1, slack) then
        low = math.max(low, flush(a, moved(b, b.move), axis, 1))
      elseif is_facing(a, before, axis, -1, slack) then
        high = math.min(high, flush(a, moved(b, b.move), axis, -1))
      end
    end
    if low <= high then
      a = placed(a, axis, math.min(math.max(goal[axis], low), high))
    else -- A crush.
      a = placed(a, axis, math.min(math.max(a[axis], high), low))
    end
  end
  return a
end

--- When it is this solid's turn to block the move, or infinity for never, and on which axis.
---@type fun(a: Box, rest: number[], b: Box, slack: number): number, integer
local function sweep(a, rest, b, slack)
  local sink, leave, face = -math.huge, math.huge, 1
  local firm = { -math.huge, -math.huge }
  for axis = 1, 2 do
    local side, speed = rest[axis] > 0 and -1 or 1, math.abs(rest[axis])
    if speed > 0 then
      -- When the box gets deeper than the slack on this axis, and when it no longer is.
      local near, far = gap(a, b, axis, side), -gap(a, b, axis, -side)
      leave = math.min(leave, (far - slack) / speed)
      firm[axis] = (near + 2 * slack) / speed
      if (near + slack) / speed >= sink then sink, face = (near + slack) / speed, axis end
    elseif not overlaps_on(a, b, axis, slack) then
      return math.huge, 1
    end
  end
  local side, speed = rest[face] > 0 and -1 or 1, math.abs(rest[face])
  local reaches = speed > 0 and sink < leave and gap(a, b, face, side) < speed
  if not reaches or not is_outside(a, b, face, side, 2 * slack) then return math.huge, 1 end
  -- A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first.
  return math.max(sink, firm[3 - face]), face
end

--- Sweeps the box by (dx, dy), and slides it along what it hits.
---@type fun(a: Box, dx: number, dy: number, solids: Box[]): Box
local function slide(a, dx, dy, solids)
  local slack = slack_for(a)
  local rest = { dx, dy }
  for _ = 1, 2 do -- Each hit blocks one axis.
    local first_turn, hit, axis = math.huge, nil, 1
    for _, b in ipairs(solids) do
      local turn, face = sweep(a, rest, b, slack)
      if turn < first_turn then first_turn, hit, axis = turn, b, face end
    end
    if not hit then break end
    local side, across = rest[axis] > 0 and -1 or 1, 3 - axis
    local time = math.max(gap(a, hit, axis, side), 0) / math.abs(rest[axis])
    a = placed(a, across, a[across] + rest[across] * time)
    a = placed(a, axis, flush(a, hit, axis, side))
    rest[across] = rest[across] * (1 - time)
    rest[axis] = 0
  end
  return moved(a, rest)
end

--- The faces that the box touches, except those that (dx, dy) leads away from.
---@type fun(a: Box, dx: number, dy: number, solids: Box[]): Contact[]
local function find_contacts(a, dx, dy, solids)
  local slack = slack_for(a)
  local contacts = {}
  for index, b in ipairs(solids) do
    for _, face in ipairs(FACES) do
      local axis, side = face[1], face[2]
      if (axis == 1 and dx or dy) * side <= 0 and touches(a, b, axis, side, slack) then
        contacts[#contacts + 1] = { solid = index, normal = axis == 1 and { side, 0 } or { 0, side } }
        break
      end
    end
  end
  return contacts
end

--- Moves box `a` by (dx, dy) for one frame, and returns its new corner and its contacts.
---@type fun(a: Box, dx: number, dy: number, solids: Box[]): number, number, Contact[]
function mover.move(a, dx, dy, solids)
  local at_end = {}
  for index, b in ipairs(solids) do at_end[index] = moved(b, b.move) end
  a = push_out(a, solids)
  a = ride(a, solids)
  a = slide(a, dx, dy, at_end)
  return a[1], a[2], find_contacts(a, dx, dy, at_end)
end

---@type fun(b: Box): string
local function log_box(b)
  local text = ('{"x":%.17g,"y":%.17g,"w":%.17g,"h":%.17g'):format(b[1], b[2], b[3], b[4])
  if b.one_way then text = text .. (',"one_way":[%d,%d]'):format(b.one_way[1], b.one_way[2]) end
  if b.move then text = text .. (',"move":[%.17g,%.17g]'):format(b.move[1], b.move[2]) end
  return text .. "}"
end

--- One frame for `sweeplab check`, as a line of a log. `a` and the solids are where they were as it began.
---@type fun(a: Box, dx: number, dy: number, solids: Box[], end_x: number, end_y: number): string
function mover.log_line(a, dx, dy, solids, end_x, end_y)
  local listed = {}
  for index, b in ipairs(solids) do listed[index] = log_box(b) end
  return ('{"lab":"boxes","y_down":%s,"response":"slide","a":%s,"move":[%.17g,%.17g],"obstacles":[%s],"claimed":{"end":[%.17g,%.17g]}}')
    :format(tostring(mover.DOWN > 0), log_box(a), dx, dy, table.concat(listed, ","), end_x, end_y)
end

return mover

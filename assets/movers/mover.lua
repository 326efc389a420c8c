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

--- Whether this face is solid, and the box is not firmly past it.
---@type fun(a: Box, b: Box, axis: integer, side: integer, slack: number): boolean
local function is_outside(a, b, axis, side, slack)
  return (not b.one_way or b.one_way[axis] == side) and gap(a, b, axis, side) >= -2 * slack
end

---@type fun(a: Box, b: Box, axis: integer, side: integer, slack: number): boolean
local function touches(a, b, axis, side, slack)
  return gap(a, b, axis, side) <= slack and is_outside(a, b, axis, side, slack) and overlaps_on(a, b, 3 - axis, slack)
end

--- The nearest free place within a shallow shift. With none, the box stays, and what it is in does not block it.
---@type fun(a: Box, solids: Box[]): Box
local function push_out(a, solids)
  local slack = slack_for(a)
  local stops = { { a[1] }, { a[2] } }
  for _, b in ipairs(solids) do
    for _, face in ipairs(FACES) do
      local axis, side = face[1], face[2]
      if overlaps(a, b, slack) and -gap(a, b, axis, side) < SHALLOW * math.min(a[3], a[4]) + slack then
        table.insert(stops[axis], flush(a, b, axis, side))
      end
    end
  end
  local nearest, least = { a[1], a[2], a[3], a[4] }, math.huge
  for _, x in ipairs(stops[1]) do
    for _, y in ipairs(stops[2]) do
      local place, shift, is_free = { x, y, a[3], a[4] }, (x - a[1]) ^ 2 + (y - a[2]) ^ 2, true
      for _, b in ipairs(solids) do is_free = is_free and not overlaps(place, b, slack) end
      if is_free and shift < least then nearest, least = place, shift end
    end
  end
  return nearest
end

--- Moves the solids on x and then on y. The floor that ends highest carries the box, and any may push or stop it.
---@type fun(a: Box, at_start: Box[], at_end: Box[])
local function ride(a, at_start, at_end)
  local slack = slack_for(a)
  local goal, least_drop = { a[1], a[2] }, math.huge
  for index, b in ipairs(at_start) do
    local move = b.move or { 0, 0 }
    if move[2] * mover.DOWN < least_drop and touches(a, b, 2, -mover.DOWN, slack) then
      goal, least_drop = { a[1] + move[1], flush(a, at_end[index], 2, -mover.DOWN) }, move[2] * mover.DOWN
    end
  end
  for axis = 1, 2 do
    local low, high = -math.huge, math.huge -- The room that the solids leave for the box's corner.
    for index, b in ipairs(at_start) do
      local in_line = overlaps_on(a, axis == 1 and b or at_end[index], 3 - axis, slack)
      if in_line and is_outside(a, b, axis, 1, slack) then
        low = math.max(low, flush(a, at_end[index], axis, 1))
      elseif in_line and is_outside(a, b, axis, -1, slack) then
        high = math.min(high, flush(a, at_end[index], axis, -1))
      end
    end
    -- In a crush the box stops at the solid in its way, and the pusher overlaps it and no longer blocks it.
    a[axis] = low <= high and math.min(math.max(goal[axis], low), high) or math.min(math.max(a[axis], high), low)
  end
end

--- If the move hits `b`: its turn among the hits, the time, the axis, and where the corner stops on it.
---@type fun(a: Box, rest: number[], b: Box, slack: number): { turn: number, time: number, axis: integer, stop: number }?
local function sweep(a, rest, b, slack)
  local enter, firm, leave = { -math.huge, -math.huge }, { -math.huge, -math.huge }, math.huge
  for axis = 1, 2 do
    local side, speed = rest[axis] > 0 and -1 or 1, math.abs(rest[axis])
    if speed > 0 then -- When the box gets deeper than the slack, then than twice that, and when it comes out.
      enter[axis] = (gap(a, b, axis, side) + slack) / speed
      firm[axis] = (gap(a, b, axis, side) + 2 * slack) / speed
      leave = math.min(leave, (-gap(a, b, axis, -side) - slack) / speed)
    elseif not overlaps_on(a, b, axis, slack) then
      return nil
    end
  end
  local axis = enter[1] > enter[2] and 1 or 2
  local side, speed = rest[axis] > 0 and -1 or 1, math.abs(rest[axis])
  local distance = math.max(gap(a, b, axis, side), 0)
  if distance >= speed or enter[axis] >= leave or not is_outside(a, b, axis, side, slack) then return nil end
  -- A corner waits until the box overlaps it firmly, so at a seam the face beside it comes first.
  local turn = math.max(enter[axis], firm[3 - axis])
  return { turn = turn, time = distance / speed, axis = axis, stop = flush(a, b, axis, side) }
end

--- Sweeps the box by `rest`, and slides it along what it hits.
---@type fun(a: Box, rest: number[], solids: Box[])
local function slide(a, rest, solids)
  local slack = slack_for(a)
  for _ = 1, 2 do -- Each hit blocks one axis.
    local first = nil
    for _, b in ipairs(solids) do
      local hit = sweep(a, rest, b, slack)
      if hit and (not first or hit.turn < first.turn) then first = hit end
    end
    if not first then break end
    local axis, across = first.axis, 3 - first.axis
    a[axis], rest[axis] = first.stop, 0
    a[across] = a[across] + rest[across] * first.time
    rest[across] = rest[across] * (1 - first.time)
  end
  a[1], a[2] = a[1] + rest[1], a[2] + rest[2]
end

--- The faces that the box touches, except those that its motion leads away from.
---@type fun(a: Box, motion: number[], solids: Box[]): Contact[]
local function find_contacts(a, motion, solids)
  local slack = slack_for(a)
  local contacts = {}
  for index, b in ipairs(solids) do
    for _, face in ipairs(FACES) do
      local axis, side = face[1], face[2]
      if motion[axis] * side <= 0 and touches(a, b, axis, side, slack) then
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
  local at_end, two_way = {}, {}
  for index, b in ipairs(solids) do
    at_end[index] = b.move and { b[1] + b.move[1], b[2] + b.move[2], b[3], b[4], one_way = b.one_way } or b
    if not b.one_way then table.insert(two_way, b) end
  end
  local box = push_out(a, two_way)
  ride(box, solids, at_end)
  slide(box, { dx, dy }, at_end)
  return box[1], box[2], find_contacts(box, { dx, dy }, at_end)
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

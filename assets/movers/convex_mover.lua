-- The mover for slopes and balls. A shape is convex points and a radius, and its first point is its anchor.
--
--   local ramp = mover.polygon({ { 0, 64 }, { 32, 48 }, { 32, 64 } })
--   local lift = mover.box(0, 32, 48, 4, { one_way = { 0, -1 }, move = { 1.5, 0 } })
--   local x, y, contacts = mover.move(mover.circle(player.x, player.y, 6), dx, dy, { ramp, lift })
--   local on_ground = false
--   for _, contact in ipairs(contacts) do on_ground = on_ground or mover.is_ground(contact.normal) end
--
-- Give each solid where it is as the frame begins, and add its move to it yourself afterwards.
-- The shape that moves keeps a skin around it, so make it about 1% smaller than a gap that it must fit.
-- A capsule is polygon({ top, bottom }, r). At the end of this file, log_line returns a frame for `sweeplab check`.
local mover = {}

mover.DOWN = 1 -- 1 if y grows downward, -1 if it grows upward, and 0 for a game seen from above.
local GROUND = 0.69 -- The cosine of the steepest slope that can be stood on: about 46 degrees.
local SKIN = 0.002 -- The gap that is kept, as a share of the shape's smaller side.
local SHALLOW = 0.05 -- The deepest overlap that is pushed out, as such a share.
local TINY = 1e-7 -- A length that counts as none, as such a share.

---@alias Vector number[]

---@class Options
---@field one_way? Vector For a solid, the direction that its only solid side faces.
---@field move? Vector For a solid, its own move in this frame.

---@class Shape: Options
---@field points Vector[] In either winding.
---@field r number

---@class Contact
---@field solid integer An index into the solids.
---@field normal Vector It points out of the solid.
---@field distance number

---@type fun(points: Vector[], r?: number, options?: Options): Shape
function mover.polygon(points, r, options)
  options = options or {}
  return { points = points, r = r or 0, one_way = options.one_way, move = options.move or { 0, 0 } }
end

---@type fun(x: number, y: number, r: number, options?: Options): Shape
function mover.circle(x, y, r, options)
  return mover.polygon({ { x, y } }, r, options)
end

---@type fun(x: number, y: number, w: number, h: number, options?: Options): Shape
function mover.box(x, y, w, h, options)
  return mover.polygon({ { x, y }, { x + w, y }, { x + w, y + h }, { x, y + h } }, 0, options)
end

---@type fun(p: Vector, q: Vector, scale: number): Vector
local function add(p, q, scale) return { p[1] + q[1] * scale, p[2] + q[2] * scale } end

---@type fun(p: Vector, q: Vector): number
local function dot(p, q) return p[1] * q[1] + p[2] * q[2] end

---@type fun(p: Vector): number
local function length(p) return math.sqrt(dot(p, p)) end

---@type fun(a: Shape, by: Vector, scale: number): Shape
local function shifted(a, by, scale)
  local points = {}
  for index, p in ipairs(a.points) do points[index] = add(p, by, scale) end
  return mover.polygon(points, a.r, a)
end

---@type fun(a: Shape): number, number, number, number
local function bounds(a)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, p in ipairs(a.points) do
    left, top, right, bottom = math.min(left, p[1]), math.min(top, p[2]), math.max(right, p[1]), math.max(bottom, p[2])
  end
  return left - a.r, top - a.r, right + a.r, bottom + a.r
end

---@type fun(b: Shape, left: number, top: number, right: number, bottom: number, reach: number): boolean
local function is_near(b, left, top, right, bottom, reach)
  local b_left, b_top, b_right, b_bottom = bounds(b)
  return math.max(b_left - right, left - b_right, b_top - bottom, top - b_bottom) < reach
end

---@type fun(normal: Vector): boolean
function mover.is_ground(normal)
  return -normal[2] * mover.DOWN >= GROUND
end

--- A solid does not block what is deep in it. A one-way solid blocks only what is outside its solid side.
---@type fun(b: Shape, distance: number, normal: Vector, size: number): boolean
local function blocks(b, distance, normal, size)
  if b.one_way then return distance > -SKIN * size and dot(normal, b.one_way) > 0.001 end
  return distance > -SHALLOW * size
end

--- The distance from `b` to `a`, which is negative in an overlap, and its direction: the widest gap of shadows.
---@type fun(a: Shape, b: Shape): number, Vector
local function gap(a, b)
  local offsets, nearest = {}, { math.huge, 0 }
  for _, p in ipairs(a.points) do
    for _, q in ipairs(b.points) do
      local offset = add(p, q, -1)
      offsets[#offsets + 1] = offset
      if length(offset) < length(nearest) then nearest = offset end
    end
  end
  local axes = { nearest, { 0, 1 } } -- The second is for two circles with one centre.
  for _, points in ipairs({ a.points, b.points }) do
    for index, p in ipairs(points) do
      local q = points[index % #points + 1]
      axes[#axes + 1] = { p[2] - q[2], q[1] - p[1] }
    end
  end
  local widest, normal = -math.huge, axes[2]
  for _, axis in ipairs(axes) do
    local norm, low, high = length(axis), math.huge, -math.huge
    for _, offset in ipairs(offsets) do
      local shadow = dot(offset, axis)
      low, high = math.min(low, shadow), math.max(high, shadow)
    end
    if norm > 0 and low / norm > widest then widest, normal = low / norm, { axis[1] / norm, axis[2] / norm } end
    if norm > 0 and -high / norm > widest then widest, normal = -high / norm, { -axis[1] / norm, -axis[2] / norm } end
  end
  return widest - a.r - b.r, normal
end

--- What is within two skins of the shape, except a corner at a seam, which lies in the face of a nearer solid.
---@type fun(a: Shape, solids: Shape[], size: number): Contact[]
local function find_contacts(a, solids, size)
  local found, contacts = {}, {}
  for index, b in ipairs(solids) do
    local distance, normal = gap(a, b)
    if distance < 2 * SKIN * size and blocks(b, distance, normal, size) then
      found[#found + 1] = { solid = index, normal = normal, distance = distance }
    end
  end
  for _, c in ipairs(found) do
    local is_hidden = false
    for _, face in ipairs(found) do
      is_hidden = is_hidden or face.distance < c.distance - TINY * size
        and math.abs((c.distance + a.r) * dot(c.normal, face.normal) - (face.distance + a.r)) < TINY * size
    end
    if not is_hidden then contacts[#contacts + 1] = c end
  end
  return contacts
end

--- If the move comes within half a skin of `b`: when, the earlier time to stop a whole skin off, and the normal.
---@type fun(a: Shape, rest: Vector, b: Shape, size: number): { time: number, stop: number, normal: Vector }?
local function sweep(a, rest, b, size)
  local skin, time = SKIN * size, 0
  for step = 1, 32 do -- No step goes too far, because the shapes are convex.
    local distance, normal = gap(shifted(a, rest, time), b)
    local closing = -dot(rest, normal)
    if closing <= TINY * size or distance - closing * (1 - time) >= skin / 2 then return nil end
    if distance <= skin / 2 + TINY * size or step == 32 then
      local stop = math.max(time - (skin - distance) / closing, 0)
      return blocks(b, distance, normal, size) and { time = time, stop = stop, normal = normal } or nil
    end
    time = time + (distance - skin / 2) / closing
  end
end

--- On ground a move keeps its speed on x. On anything else it slides, but only a jump slides upward.
---@type fun(motion: Vector, normal: Vector): Vector
local function turn(motion, normal)
  if mover.is_ground(normal) then return { motion[1], -motion[1] * normal[1] / normal[2] } end
  local along = add(motion, normal, -dot(motion, normal))
  return along[2] * mover.DOWN < 0 and motion[2] * mover.DOWN >= 0 and { 0, 0 } or along
end

--- Sweeps the shape by `motion`, and turns it along what it hits. In a wedge, the turns run out and it stays.
---@type fun(a: Shape, motion: Vector, solids: Shape[], size: number): Shape
local function slide(a, motion, solids, size)
  local rest = motion
  for _ = 1, 8 do
    local first = nil
    for _, b in ipairs(solids) do
      local hit = sweep(a, rest, b, size)
      if hit and (not first or hit.time < first.time) then first = hit end
    end
    if not first then return shifted(a, rest, 1) end
    a = shifted(a, rest, first.stop)
    motion = add(motion, motion, -first.stop)
    rest = turn(motion, first.normal)
  end
  return a
end

--- The ground that ends highest carries the shape, and any solid that moves may push it.
---@type fun(a: Shape, solids: Shape[], size: number): Shape
local function ride(a, solids, size)
  local shift, least_drop, still = { 0, 0 }, math.huge, {}
  for _, c in ipairs(find_contacts(a, solids, size)) do
    local carry = solids[c.solid].move
    local drop = carry[2] * mover.DOWN
    if mover.is_ground(c.normal) and drop < least_drop then shift, least_drop = carry, drop end
  end
  for _, b in ipairs(solids) do
    local relative, moves = add(shift, b.move, -1), length(b.move) > 0
    local hit = moves and sweep(a, relative, b, size)
    if hit then shift = add(shift, hit.normal, -dot(relative, hit.normal) * (1 - hit.stop)) end
    if not moves then still[#still + 1] = b end
  end
  return slide(a, shift, still, size)
end

--- Frees the shape from shallow overlaps, the deepest first. If there is no room, it stays.
---@type fun(a: Shape, solids: Shape[], size: number): Shape
local function push_out(a, solids, size)
  local pushed = a
  for _ = 1, 8 do
    local deepest = nil
    for _, c in ipairs(find_contacts(pushed, solids, size)) do
      if not deepest or c.distance < deepest.distance then deepest = c end
    end
    if not deepest or deepest.distance >= SKIN * size / 2 then return pushed end
    pushed = shifted(pushed, deepest.normal, SKIN * size - deepest.distance)
  end
  return a
end

--- Moves shape `a` by (dx, dy) for one frame, and returns its new anchor and its contacts.
---@type fun(a: Shape, dx: number, dy: number, solids: Shape[]): number, number, Contact[]
function mover.move(a, dx, dy, solids)
  local left, top, right, bottom = bounds(a)
  local size, fastest = math.min(right - left, bottom - top), 0
  for _, b in ipairs(solids) do fastest = math.max(fastest, length(b.move)) end
  local reach = size + 2 * length({ dx, dy }) + 3 * fastest
  local near, at_start, at_end, contacts = {}, {}, {}, {}
  for index, b in ipairs(solids) do
    if is_near(b, left, top, right, bottom, reach) then
      near[#near + 1], at_start[#at_start + 1], at_end[#at_end + 1] = index, b, shifted(b, b.move, 1)
    end
  end
  a = ride(push_out(a, at_start, size), at_start, size)
  local steps = math.min(math.ceil(length({ dx, dy }) / size), 16) -- A long move goes in steps, or a ramp would fling it.
  for _ = 1, steps do a = slide(a, { dx / steps, dy / steps }, at_end, size) end
  for _, c in ipairs(find_contacts(a, at_end, size)) do
    c.solid = near[c.solid]
    if dot({ dx, dy }, c.normal) <= TINY * size then contacts[#contacts + 1] = c end
  end
  return a.points[1][1], a.points[1][2], contacts
end

---@type fun(p: Vector): string
local function log_vector(p) return ("[%.17g,%.17g]"):format(p[1], p[2]) end

---@type fun(b: Shape): string
local function log_shape(b)
  local points = {}
  for index, p in ipairs(b.points) do points[index] = log_vector(p) end
  local text = ('{"points":[%s],"r":%.17g'):format(table.concat(points, ","), b.r)
  if b.one_way then text = text .. ',"one_way":' .. log_vector(b.one_way) end
  if length(b.move) > 0 then text = text .. ',"move":' .. log_vector(b.move) end
  return text .. "}"
end

--- One frame for `sweeplab check`, as a line of a log. `a` and the solids are where they were as it began.
---@type fun(a: Shape, dx: number, dy: number, solids: Shape[], end_x: number, end_y: number): string
function mover.log_line(a, dx, dy, solids, end_x, end_y)
  local listed = {}
  for index, b in ipairs(solids) do listed[index] = log_shape(b) end
  return ('{"lab":"convex","y_down":%s,"response":"slide","a":%s,"move":%s,"obstacles":[%s],"claimed":{"end":%s}}'):format(
    tostring(mover.DOWN >= 0), log_shape(a), log_vector({ dx, dy }), table.concat(listed, ","), log_vector({ end_x, end_y }))
end

return mover

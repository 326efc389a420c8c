-- Answers convex_game.py with the contacts of each frame, and logs it to the file named.
local mover = dofile(arg[0]:gsub("convex_answer.lua$", "") .. "../convex_mover.lua")
local log = assert(io.open(arg[1], "w"))

for line in io.lines() do
  local words = line:gmatch("%S+")
  local function number() return tonumber((words())) end
  local function vector() return { number(), number() } end
  local dx, dy, solids = number(), number(), {}
  for index = 1, number() do
    local r, one_way, move, points = number(), vector(), vector(), {}
    for point = 1, number() do points[point] = vector() end
    solids[index] = mover.polygon(points, r, { one_way = (one_way[1] ~= 0 or one_way[2] ~= 0) and one_way or nil, move = move })
  end
  local a = table.remove(solids, 1)
  local x, y, contacts = mover.move(a, dx, dy, solids)
  log:write(mover.log_line(a, dx, dy, solids, x, y), "\n")
  local listed = {}
  for index, c in ipairs(contacts) do listed[index] = ("[%d,%.17g,%.17g]"):format(c.solid - 1, c.normal[1], c.normal[2]) end
  print("[" .. table.concat(listed, ",") .. "]")
end
log:close()

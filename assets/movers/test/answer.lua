-- Answers `sweeplab check --task game` with the mover, and logs each frame to the file named.
local mover = dofile(arg[0]:gsub("answer.lua$", "") .. "../mover.lua")
local log = assert(io.open(arg[1], "w"))

local function read_pair(text, key)
  local x, y = text:match('"' .. key .. '":%[(.-),(.-)%]')
  return x and { tonumber(x), tonumber(y) }
end

for line in io.lines() do
  local solids = {}
  for x, y, w, h, rest in line:gmatch('"x":(.-),"y":(.-),"w":(.-),"h":([^,}]*)(.-)}') do
    solids[#solids + 1] = {
      tonumber(x), tonumber(y), tonumber(w), tonumber(h),
      one_way = read_pair(rest, "one_way"), move = read_pair(rest, "move"),
    }
  end
  local a = table.remove(solids, 1)
  local dx, dy = table.unpack(read_pair(line, "move"))
  local x, y, contacts = mover.move(a, dx, dy, solids)
  log:write(mover.log_line(a, dx, dy, solids, x, y), "\n")
  local listed = {}
  for index, contact in ipairs(contacts) do
    listed[index] = ("[%d,%d,%d]"):format(contact.solid - 1, contact.normal[1], contact.normal[2])
  end
  print(('{"end":[%.17g,%.17g],"contacts":[%s]}'):format(x, y, table.concat(listed, ",")))
end
log:close()

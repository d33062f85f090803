local n, column, rising, falling = 11, {}, {}, {}
for i = 1, 2 * n + 1 do column[i] = false; rising[i] = false; falling[i] = false end
local function place(row)
  if row > n then return 1 end
  local found = 0
  for c = 1, n do
    if not (column[c] or rising[row + c] or falling[row - c + n]) then
      column[c] = true; rising[row + c] = true; falling[row - c + n] = true
      found = found + place(row + 1)
      column[c] = false; rising[row + c] = false; falling[row - c + n] = false
    end
  end
  return found
end
print(place(1))

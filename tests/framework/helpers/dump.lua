local lines, realPrint = {}, print
_G.print = function(line)
    table.insert(lines, line)
end

local hero = { [1] = "first", name = "Ada", bag = { pouch = { coin = {} } } }
hero.me = hero
dump(hero, "hero")
_G.print = realPrint

assert(table.remove(lines, 1):find("^dump from: .*dump%.lua:8: in "))
assert(table.concat(lines, "\n") == [[
- "hero" = {
-     1      = "first"
-     "bag" = {
-         "pouch" = {
-             coin = *MAX NESTING*
-         }
-     }
-     me   = *REF*
-     "name" = "Ada"
- }]])

printLog("warn", "%d left", 3) -- prints: [WARN] 3 left
printInfo("plain") -- prints: [INFO] plain

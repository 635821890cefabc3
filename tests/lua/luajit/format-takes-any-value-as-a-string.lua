local function shownAs(answer)
    return setmetatable({}, {
        __tostring = function()
            return answer
        end,
    })
end

local hero = shownAs("hero")
print(("%s|%5s|%.2s|%%|%s|%s!"):format(nil, true, hero, hero, 1.5)) --> nil| true|he|%|hero|1.5!
print(("%s %s %d"):format(shownAs(7), shownAs(nil), 3)) --> 7 nil 3
print(("%s"):format(print) == tostring(print)) --> true
print((pcall(string.format, "%s %s", hero))) --> false
print((pcall(string.format, "%d", hero))) --> false

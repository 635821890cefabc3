local function counter()
    local count = 0
    local function bump()
        count = count + 1
    end
    local function read()
        return count
    end
    return bump, read
end

local bump, read = counter()
local _, other = counter()
bump()
bump()
print(read(), other()) --> 2  0

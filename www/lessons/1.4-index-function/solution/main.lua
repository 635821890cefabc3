local squares = setmetatable({}, {
    __index = function(cache, number)
        print("computing", number)
        cache[number] = number * number
        return cache[number]
    end,
})

print(squares[4])
print(squares[4])

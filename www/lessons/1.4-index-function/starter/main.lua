local squares = setmetatable({}, {
    __index = function(cache, number)
        print("computing", number)
        return number * number
    end,
})

print(squares[4])
print(squares[4])

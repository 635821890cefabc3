local class = {}
setmetatable(class, {
    __index = function(self)
        return self == class
    end,
})
print(setmetatable({}, { __index = class }).anything) --> true

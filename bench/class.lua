-- The class library of the workloads. The benchmark puts it before each of them.
function class(parent)
    local cls = setmetatable({ super = parent }, { __index = parent })
    cls.__index = cls
    function cls.new(...)
        local instance = setmetatable({}, cls)
        instance:ctor(...)
        return instance
    end
    return cls
end

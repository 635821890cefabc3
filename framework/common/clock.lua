local startTime = os.time() - math.floor(os.clock())

---The time of day, more finely than `os.time` gives it.
---@return number seconds since 1970, with a fraction
return function()
    return startTime + os.clock()
end

---Prints who listens for what, for the event component of each dialect.
---@param className string the component's
---@param byEvent table<string, { callback: function, handle: string }[]>
return function(className, byEvent)
    printf("---- %s:dumpAllEventListeners() ----", className)
    for eventName, list in pairs(byEvent) do
        print("-- event: " .. eventName)
        for _, entry in ipairs(list) do
            print("--     listener: " .. tostring(entry.callback) .. ", handle: " .. entry.handle)
        end
    end
end

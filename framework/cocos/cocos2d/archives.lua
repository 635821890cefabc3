local host = require("moonlens.host")

---Such an archive holds bytecode, which Moonlens cannot run. An archive of the framework is passed
---over, since ours is loaded already. Any other is refused by name.
---@param archive string
---@return boolean loaded
function cc.LuaLoadChunksFromZIP(archive)
    if not archive:find("framework") then
        host.unsupported("cc.LuaLoadChunksFromZIP (" .. archive .. ")")
    end
    return true
end

local host = require("moonlens.host")

---Such an archive holds bytecode. The framework's own gives way to ours, which is loaded already.
---@param archive string
---@return boolean loaded
function cc.LuaLoadChunksFromZIP(archive)
    if not archive:find("framework") then
        host.unsupported("cc.LuaLoadChunksFromZIP (" .. archive .. ")")
    end
    return true
end

-- Moonlens answers as the desktop player does on an English Mac, whatever the browser runs on. A
-- shared program then behaves alike for everybody.

---@class device
local device = {
    platform = "mac",
    model = "unknown",
    language = "en",
    directorySeparator = "/",
    pathSeparator = ":",

    ---The folder that `io.writefile` may write in, with a slash at its end.
    ---@type string
    writablePath = cc.FileUtils:getInstance():getWritablePath(),
}

return device

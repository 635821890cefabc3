-- Moonlens answers as a Mac does, whatever the browser runs on. A shared program then behaves
-- alike for everybody.

return {
    platform = "mac",
    model = "unknown",
    language = "en",
    directorySeparator = "/",
    pathSeparator = ":",

    ---The folder that `io.writefile` may write in, with a slash at its end.
    ---@type string
    writablePath = cc.FileUtils:getInstance():getWritablePath(),
}

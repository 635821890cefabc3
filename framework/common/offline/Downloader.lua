-- Every download fails a moment after it starts, as one whose host cannot be found.

local hostNotFound = require("moonlens.offline.hostNotFound")
local later = require("moonlens.later")

---@class cc.Downloader
---@field private onError fun(task: table, code: integer, internalCode: integer, message: string)?
local Downloader = {}
Downloader.__index = Downloader

---@return cc.Downloader
function Downloader.new()
    return setmetatable({}, Downloader)
end

---@param url string
---@param storagePath string
---@param identifier string?
function Downloader:createDownloadFileTask(url, storagePath, identifier)
    local task = { requestURL = url, storagePath = storagePath, identifier = identifier or "" }
    later(function()
        if self.onError then
            self.onError(task, hostNotFound.downloaderCode, hostNotFound.code, hostNotFound.text)
        end
    end)
end

---@param url string
---@param identifier string?
function Downloader:createDownloadDataTask(url, identifier)
    self:createDownloadFileTask(url, "", identifier)
end

---@param handler fun(task: table, code: integer, internalCode: integer, message: string)
function Downloader:setOnTaskError(handler)
    self.onError = handler
end

---No task succeeds, so the handler need not be kept.
function Downloader.setOnFileTaskSuccess() end

---No task makes progress, so the handler need not be kept.
function Downloader.setOnTaskProgress() end

return Downloader

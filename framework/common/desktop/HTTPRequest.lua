-- A request on a computer that is offline: it can be prepared and started, and a moment later its
-- listener hears that it failed.

local enumerate = require("moonlens.enumerate")
local hostNotFound = require("moonlens.offline.hostNotFound")
local later = require("moonlens.later")

enumerate(cc, "kCCHTTPRequestMethod", "GET POST")
enumerate(cc, "kCCHTTPRequestAcceptEncoding", "Identity Gzip Deflate")
enumerate(cc, "kCCHTTPRequestState", "Idle Cleared InProgress Completed Cancelled Failed")

---@class cc.HTTPRequest
---@field private listener fun(event: { name: string, request: cc.HTTPRequest })
---@field private url string
---@field private state integer
---@field private failed boolean?
---@field [string] any
local HTTPRequest = {}
HTTPRequest.__index = HTTPRequest

---@param listener fun(event: { name: string, request: cc.HTTPRequest })
---@param url string
---@return cc.HTTPRequest
function HTTPRequest.createWithUrl(_, listener, url)
    local request = { listener = listener, url = url, state = cc.kCCHTTPRequestStateIdle }
    return setmetatable(request, HTTPRequest)
end

---@param url string
function HTTPRequest:setRequestUrl(url)
    self.url = url
end

---@return string
function HTTPRequest:getRequestUrl()
    return self.url
end

---@return boolean started
function HTTPRequest:start()
    assert(self.state == cc.kCCHTTPRequestStateIdle, "HTTPRequest::start() - request not idle")
    self.state = cc.kCCHTTPRequestStateInProgress
    later(function()
        self:finish()
    end)
    return true
end

---@package
function HTTPRequest:finish()
    self.failed = self.state ~= cc.kCCHTTPRequestStateCancelled
    if self.failed then
        self.state = cc.kCCHTTPRequestStateFailed
    end
    self.listener({ name = self.failed and "failed" or "cancelled", request = self })
end

function HTTPRequest:cancel()
    if not self.failed then
        self.state = cc.kCCHTTPRequestStateCancelled
    end
end

---@return integer
function HTTPRequest:getState()
    return self.state
end

---@return integer
function HTTPRequest:getErrorCode()
    return self.failed and hostNotFound.code or 0
end

---@return string
function HTTPRequest:getErrorMessage()
    return self.failed and hostNotFound.text or ""
end

---@return string
function HTTPRequest.getCookieString()
    return ""
end

-- Nothing is ever sent, so what is to be sent need not be kept.
local IGNORED = [[addRequestHeader addPOSTValue setPOSTData addFormFile addFormContents
    setCookieString setAcceptEncoding setTimeout retain release]]

for name in IGNORED:gmatch("%S+") do
    HTTPRequest[name] = function() end
end

-- As in the engine, only a completed request has a response to ask about.
local ABOUT_THE_RESPONSE = [[getResponseStatusCode getResponseHeadersString getResponseString
    getResponseData getResponseDataLength saveResponseData]]

for name in ABOUT_THE_RESPONSE:gmatch("%S+") do
    HTTPRequest[name] = function()
        error("HTTPRequest::" .. name .. "() - request not completed", 2)
    end
end

return HTTPRequest

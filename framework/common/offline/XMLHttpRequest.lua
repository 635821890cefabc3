-- A request that is sent fails a moment later. Its handler is called, and finds that `readyState`
-- is still 1 and that `status` is 0.

-- quick 2 has no such class.
if not cc.XMLHttpRequest then
    return
end

local later = require("moonlens.later")

require("moonlens.enumerate")(
    cc,
    "XMLHTTPREQUEST_RESPONSE_",
    "STRING ARRAY_BUFFER BLOB DOCUMENT JSON"
)

local UNSENT, OPENED = 0, 1

local XMLHttpRequest = cc.XMLHttpRequest
local allocate = XMLHttpRequest.new

---@param _ table the class
---@return table
function XMLHttpRequest.new(_)
    local request = allocate(XMLHttpRequest)
    request.readyState, request.status, request.statusText = UNSENT, 0, ""
    request.responseType, request.response, request.responseText = 0, "", ""
    request.timeout, request.withCredentials = 0, true
    return request
end

---@param _ string the method
---@param url string
function XMLHttpRequest:open(_, url)
    self.readyState, self.isAborted_ = OPENED, false
    if url:find(".%.json$") then
        self.responseType = cc.XMLHTTPREQUEST_RESPONSE_JSON
    end
end

function XMLHttpRequest:send()
    local kind = self.responseType
    local isParsed = kind == cc.XMLHTTPREQUEST_RESPONSE_JSON
        or kind == cc.XMLHTTPREQUEST_RESPONSE_ARRAY_BUFFER
    self.response = not isParsed and "" or nil
    later(function()
        if self.handler_ and not self.isAborted_ then
            self.handler_("")
        end
    end)
end

function XMLHttpRequest:abort()
    self.readyState, self.isAborted_ = UNSENT, true
end

---@param handler fun(nothing: string)
function XMLHttpRequest:registerScriptHandler(handler)
    self.handler_ = handler
end

function XMLHttpRequest:unregisterScriptHandler()
    self.handler_ = nil
end

---Nothing is ever sent, so a header need not be kept.
function XMLHttpRequest.setRequestHeader() end

---@return string
function XMLHttpRequest.getAllResponseHeaders()
    return ""
end

---@return nil
function XMLHttpRequest.getResponseHeader()
    return nil
end

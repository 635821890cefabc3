-- How a request fails when its host cannot be found: libcurl's code and words, and the code of the
-- engine's downloader.

return { code = 6, text = "Couldn't resolve host name", downloaderCode = -3 }

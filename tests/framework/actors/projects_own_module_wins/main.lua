print(require("actors")) -- prints: the cast

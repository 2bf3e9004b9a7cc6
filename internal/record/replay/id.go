package replay

import "strings"

// IsDated reports whether an ID starts with its game's date. That of an import may not.
func (id ID) IsDated() bool { return !strings.HasPrefix(string(id), "0-") }

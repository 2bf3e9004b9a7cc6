package settings

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"

	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

// Custom is a custom game: a ready-made one, or a file of the player's.
type Custom struct {
	Choices
	Path  string // within the data folder; empty for a ready-made game
	file  string // that file's name, without its extension
	Newer bool   // a later version wrote it, so it may have rules that this one cannot play
}

//go:embed games/*.toml
var readyMadeFiles embed.FS

// ReadyMade returns the games that come with Blockfall.
func ReadyMade() (games []Custom) {
	// The files are embedded, and a test reads each.
	paths, _ := fs.Glob(readyMadeFiles, "games/*.toml")
	for _, path := range paths {
		data, _ := readyMadeFiles.ReadFile(path)
		doc, _ := tomldoc.Parse(data)
		g, _ := ReadCustom(tomldoc.File{Doc: doc})
		games = append(games, g)
	}
	return games
}

// ReadCustom returns a file's game. A key that is left out, or is wrong, has its base's value.
func ReadCustom(file tomldoc.File) (Custom, []notice.Notice) {
	if file.Newer {
		return Custom{Newer: true}, []notice.Notice{{Trouble: notice.NewerGame}}
	}
	values := file.Doc.Values()
	delete(values, tomldoc.VersionKey)
	// The base comes first, since it decides the defaults.
	var first Choices
	if v, given := values[baseKey]; given {
		first.declareBase().read(v)
	}
	c := Custom{Choices: usualChoices(first.base), Path: file.Path, file: file.Name}
	c.Name = cmp.Or(playername.Caption(file.Name), "?")
	wrong := readValues(c.declare(), values)
	notices := slices.Concat(skippedLines(file.Doc), wrong, c.adjust(file.Doc.Values()), unknownKeys(values))
	return c, notices
}

// adjust mends the values that do not go with the rest of a file, and tells of each.
func (c *Choices) adjust(given map[tomldoc.Key]tomldoc.Value) (notices []notice.Notice) {
	before := entriesOf(c.declare())
	c.fitBase()
	usual := usualChoices(c.base)
	defaults := entriesOf(usual.declare())
	for i, e := range entriesOf(c.declare()) {
		v, isGiven := given[e.Key]
		needed := neededBy(e.Key)
		_, hasNeeded := given[needed]
		n := notice.Notice{Key: string(e.Key), Detail: v.AsTyped()}
		switch {
		case !isGiven:
			continue
		case e != before[i]:
			n.Trouble, n.Instead = notice.Adjusted, strings.Trim(string(e.Value), `"`)
			n.Allowed = notice.Allowed{Kind: "classic"}
		case e.Key == nameKey && !v.IsList() && playername.IsCutShort(v.Text()):
			n.Trouble, n.Instead = notice.Adjusted, c.Name
			n.Allowed = c.declareName().allowed
		case needed != "" && !hasNeeded && (e != defaults[i] || needed == goalKey):
			n.Trouble, n.Instead = notice.Idle, string(needed)
		default:
			continue
		}
		notices = append(notices, n)
	}
	return notices
}

// neededBy returns the key without which another has no effect, if there is one.
func neededBy(key tomldoc.Key) tomldoc.Key {
	return map[tomldoc.Key]tomldoc.Key{"goal.amount": goalKey, "garbage.rows": wavesKey, "garbage.quicken": wavesKey}[key]
}

// isAlwaysWritten reports whether other keys lean on a key, so that a file of ours always states it.
func isAlwaysWritten(key tomldoc.Key) bool {
	return key == baseKey || key == goalKey || key == wavesKey
}

// template spells the game out. What it leaves as its base has it is a comment, so that a new base takes effect.
func (c *Choices) template() []byte {
	usual := usualChoices(c.base)
	unchanged := entriesOf(usual.declare())
	isComment := func(s Setting) bool {
		return !isAlwaysWritten(s.key) && slices.Contains(unchanged, tomldoc.Entry{Key: s.key, Value: s.write()})
	}
	return spellOut("A custom game for Blockfall. To change a rule, remove the # before it.", tomldoc.CustomVersion, c.declare(), isComment)
}

// changesSince returns the keys to write, so that a file which held one game holds this one.
func (c *Choices) changesSince(before Choices) []tomldoc.Entry {
	all := entriesOf(c.declare())
	if c.base != before.base {
		return all
	}
	old := entriesOf(before.declare())
	return slices.DeleteFunc(all, func(e tomldoc.Entry) bool { return slices.Contains(old, e) && !isAlwaysWritten(e.Key) })
}

// Explain spells a notice about a custom game for the command line.
func Explain(n notice.Notice) string {
	switch n.Trouble {
	case notice.WrongValue, notice.Adjusted:
		return n.Key + " cannot be “" + playername.Caption(n.Detail) + "”. Allowed: " + n.Allowed.In(englishWords().Allowed)
	case notice.Idle:
		return n.Key + " has no effect without " + n.Instead
	case notice.UnknownKey:
		return playername.Caption(n.Key) + " is not a rule"
	case notice.NewerGame:
		return "it is from a newer version of Blockfall"
	case notice.TooManyFiles:
		return "only " + n.Detail + " files of that folder are read, so this one and those after it are left out. Move some away, or give a file's path"
	case notice.NotUTF8:
		return "line " + n.Detail + " is not in UTF-8. Save the file as UTF-8"
	case notice.SkippedLines:
		return "line " + n.Detail + " cannot be read. Write name = value, [section] or # note"
	default:
		return n.Cause
	}
}

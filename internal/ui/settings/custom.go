package settings

import (
	"cmp"
	"slices"

	"blockfall/game/fall"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/words"
)

// goalKind is what a custom game's goal counts.
type goalKind uint8

const (
	noGoal goalKind = iota
	linesGoal
	timeGoal
	attackGoal
	dugGoal
)

const (
	baseKey     tomldoc.Key = "base"
	nameKey     tomldoc.Key = "name"
	goalKey     tomldoc.Key = "goal.kind"
	wavesKey    tomldoc.Key = "garbage.every"
	usualAmount int         = 40
)

// Choices are a custom game's rules as its file and its screen spell them. Ruleset gives the engine's form.
type Choices struct {
	Name string

	base            mode.Base
	rules           fall.Rules
	random          uint8 // 0 for bags, 1 for independent draws
	secondsPerLevel int
	goal            goalKind
	amount          int
}

// usualChoices returns a base with nothing changed.
func usualChoices(b mode.Base) Choices {
	c := Choices{base: b, rules: b.Rules(), amount: usualAmount}
	c.spellOutDefaults()
	return c
}

// spellOutDefaults gives its real value to each rule that the engine leaves at zero for "as usual".
func (c *Choices) spellOutDefaults() {
	r, g := &c.rules, &c.rules.Garbage
	r.Spins = r.CountedSpins()
	g.Delay, g.Cap, g.Rows = g.Wait(), g.RowsAtOnce(), max(g.Rows, 1)
	if !r.Bag {
		c.random = 1
	}
	if r.Scoring == fall.ModernScoring {
		r.Attack = cmp.Or(r.Attack, fall.GuidelineAttack)
	}
	if r.Locking != fall.LockOnGravity {
		r.LockDelay = cmp.Or(r.LockDelay, fall.LockDelay)
	}
}

// fitBase rules out what only Classic can have: no attack, and level 0, by which modern points would be multiplied.
func (c *Choices) fitBase() {
	if r := &c.rules; r.Scoring != fall.ClassicScoring {
		r.Attack, r.StartLevel = cmp.Or(r.Attack, fall.GuidelineAttack), max(r.StartLevel, 1)
	}
}

// declare lists a custom game's keys. Their defaults are those of its base.
func (c *Choices) declare() []Setting {
	usual := usualChoices(c.base)
	r, u := &c.rules, &usual.rules
	g, ug := &r.Garbage, &u.Garbage
	const longestDelay, most = 5000, 9999
	return slices.Concat(
		onPage(GamePage,
			c.declareName(),
			c.declareBase(),
			oneOf(goalKey, &c.goal, 0, []string{"none", "lines", "time", "attack", "dug"}),
			number("goal.amount", &c.amount, usual.amount, span{1, most}, "")),
		onPage(PiecesPage,
			oneOfOr("pieces.order", &c.random, usual.random, 0, []string{"bag", "random"}),
			number("pieces.previews", &r.Previews, u.Previews, span{0, 6}, ""),
			toggle("pieces.hold", &r.Hold, u.Hold),
			oneOfOr("pieces.kicks", &r.Kicks, u.Kicks, fall.NoKicks, []string{"none", "srs", "srs+"}),
			toggle("pieces.half_turn", &r.HalfTurn, u.HalfTurn),
			oneOfOr("pieces.spins", &r.Spins, u.Spins, fall.NoSpins, []string{"none", "t", "all"}),
			oneOfOr("attack.table", &r.Attack, u.Attack, fall.UsualAttack, []string{"none", mode.GuidelineName, mode.LeagueName})),
		onPage(SpeedPage,
			oneOfOr("speed.gravity", &r.Gravity, u.Gravity, fall.NoGravity, []string{"none", "classic", "modern"}),
			number("speed.start_level", &r.StartLevel, u.StartLevel, span{0, 29}, ""),
			number("speed.lines_per_level", &r.LinesPerLevel, u.LinesPerLevel, span{0, 100}, "").orOff(),
			number("speed.seconds_per_level", &c.secondsPerLevel, 0, span{0, 600}, "").orOff().by(5),
			number("speed.lock_delay", &r.LockDelay, u.LockDelay, span{0, longestDelay}, millis).orOff().by(50),
			number("speed.entry_delay", &r.EntryDelay, u.EntryDelay, span{0, longestDelay}, millis).by(50),
			number("speed.clear_delay", &r.ClearDelay, u.ClearDelay, span{0, longestDelay}, millis).by(50),
			number("speed.shrink", &r.Shrink, 0, span{0, 25}, percent).orOff().by(1)),
		onPage(GarbagePage,
			number("garbage.dig", &g.Dig, 0, span{0, most}, "").orOff(),
			number(wavesKey, &g.Every, 0, span{0, 60_000}, millis).orOff().by(500),
			number("garbage.rows", &g.Rows, ug.Rows, span{1, 10}, ""),
			number("garbage.quicken", &g.Quicken, 0, span{0, 25}, percent).orOff().by(1),
			number("garbage.backfire", &g.Backfire, 0, span{0, 200}, percent).orOff(),
			number("garbage.mess", &g.Mess, 0, span{0, 100}, percent),
			number("garbage.delay", &g.Delay, ug.Delay, span{0, longestDelay}, millis).by(50),
			number("garbage.cap", &g.Cap, ug.Cap, span{1, 20}, ""),
			toggle("garbage.four_wide", &g.FourWide, false)))
}

// declareName has no row, since the screen has a text field for it.
func (c *Choices) declareName() Setting {
	parse := func(v tomldoc.Value) (string, bool) {
		name := playername.Caption(v.Text())
		return name, name != "" && !v.IsList()
	}
	s := declared(nameKey, &c.Name, c.Name, parse, tomldoc.String)
	s.allowed = notice.Allowed{Kind: "name", To: words.Number(playername.MaxCaption)}
	return s
}

// declareBase has the screen take up the new base's value for every rule that the player has not changed.
func (c *Choices) declareBase() Setting {
	s := oneOf(baseKey, &c.base, 0, mode.BaseNames())
	s.Set = func(n int) {
		usual, next := usualChoices(c.base), usualChoices(mode.Base(n))
		next.Name = c.Name
		unchanged, rules := usual.declare(), next.declare()
		for i, rule := range c.declare() {
			if rule.Get != nil && rule.Get() != unchanged[i].Get() {
				rules[i].Set(rule.Get())
			}
		}
		*c = next
	}
	return s
}

// Page returns the rows of a page of the custom game's screen. None takes a value that the base rules out.
func (c *Choices) Page(page Page) []Setting {
	rows := slices.DeleteFunc(c.declare(), func(s Setting) bool { return s.Page != page || s.Get == nil })
	for i, row := range rows {
		rows[i].Set = func(n int) {
			before := row.Get()
			row.Set(n)
			c.fitBase()
			// A row of names goes round, past the one that is ruled out.
			if row.Stride == 0 && n != before && row.Get() == before {
				row.Set(row.Most)
			}
		}
	}
	return rows
}

// Package board holds the painters that several screens share: boards, their panels
// and their effects. A painter reads a game, and never changes it.
package board

import (
	"cmp"
	"fmt"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/input"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/widget"
	"blockfall/internal/ui/words"
	"blockfall/render"
)

// DateAndTime is how the moment of a game is written.
const DateAndTime = "2006-01-02 15:04"

// Kit is what every painter reads. The catalogue changes in place with the language.
type Kit struct {
	Words    *words.Words
	Keys     *input.Keymap
	Settings *settings.Current
	Page     layout.Page
	Hue      game.Kind // of the top screen: that piece's colour in the theme

	joined map[[2]string]string // so that no frame of play makes a string again
}

// HueColor returns the colour of frames and stripes.
func (k *Kit) HueColor(c *render.Canvas) render.Color {
	if c.Theme.Flat {
		return c.Theme.Line
	}
	return c.Theme.Blocks[cmp.Or(k.Hue, game.J)]
}

// TitleStyle returns the style of a game's name at the head of a panel.
func (k *Kit) TitleStyle(c *render.Canvas) render.Style {
	return widget.Strong(c, widget.SmallSize).In(widget.HeadingInk(c, k.HueColor(c)))
}

// Join returns two texts with a dot between them.
func (k *Kit) Join(first, second string) string {
	both := [2]string{first, second}
	if k.joined == nil {
		k.joined = map[[2]string]string{}
	}
	if k.joined[both] == "" {
		k.joined[both] = first + " · " + second
	}
	return k.joined[both]
}

// ModeTitle names a mode.
func (k *Kit) ModeTitle(id mode.ID) string { return k.Words.Modes[id.Name()].Title }

// Variant returns the text for a game's variant.
func (k *Kit) Variant(spec mode.Spec) words.Topic {
	return k.Words.Modes[spec.Mode.Name()].Variants[spec.Variant]
}

// Title names a game's mode, its variant if that has a title of its own, and any other rules.
// A custom game goes by its own name, and an import by where it is from.
func (k *Kit) Title(spec mode.Spec) string {
	title := cmp.Or(spec.Origin.Source, k.ModeTitle(spec.Mode))
	if !spec.Untitled {
		title = k.Join(title, k.Variant(spec).Title)
	}
	switch {
	case spec.Ruleset.Name == "":
		return title
	case spec.TakesGoal:
		return k.RulesTitle(spec.Ruleset)
	default:
		return k.Join(title, k.RulesTitle(spec.Ruleset))
	}
}

// RulesTitle names a set of rules: in the player's language if it is one of ours.
func (k *Kit) RulesTitle(r mode.Ruleset) string {
	name := cmp.Or(r.Name, mode.GuidelineName)
	if ours, isOurs := k.Words.Rulesets[name]; isOurs {
		return ours.Title
	}
	for _, ours := range k.Words.Rulesets {
		// The player's own game may be called what one of ours is in this language.
		if ours.Title == name {
			return fmt.Sprintf(k.Words.Punctuation.Quoted, name)
		}
	}
	return name
}

// WellStyle returns a well as the settings have it, with a place outlined.
func (k *Kit) WellStyle(dimmed bool, marked fall.Piece) render.WellStyle {
	return render.WellStyle{Ghost: k.Settings.Ghost, Grid: k.Settings.Grid, Dimmed: dimmed, Marked: marked}
}

// Headroom returns how many rows above the well new pieces appear in.
func Headroom(rules fall.Rules) int {
	switch {
	case rules.Headroom:
		return 3
	case rules.SpawnAbove:
		return 2
	default:
		return 0
	}
}

// stackHeight returns the height of the stack. A four-wide's walls are no part of it.
func stackHeight(g *fall.Game) int {
	const wall, open = 3, 4
	board := g.Board()
	if !g.Rules().Garbage.FourWide {
		return board.Top()
	}
	for y := board.Top() - 1; y >= 0; y-- {
		for x := range open {
			if board.At(game.Point{X: wall + x, Y: y}) != game.Empty {
				return y + 1
			}
		}
	}
	return 0
}

// BarOver returns where GAME OVER stands: across a board, a little below its top.
func BarOver(board render.Rect) render.Rect {
	bar := layout.Top(layout.Inset(board, -18, 0), 140)
	bar.Y += board.H / 7
	return bar
}

// Advice is the bot's placement for the falling piece. Its zero value is none.
type Advice struct {
	Piece     fall.Piece
	HoldFirst bool
}

// RatingText gives a rating, and how the latest match moved it.
func (k *Kit) RatingText(points, change int) string {
	figure := words.Number(points)
	if change != 0 {
		figure += " (" + words.Digits{}.Gap(change).String() + ")"
	}
	return fmt.Sprintf(k.Words.Ladder.Rating, figure)
}

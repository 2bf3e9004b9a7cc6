package words

import (
	"fmt"
	"strings"
)

// Trophies is the words of the profile page.
type Trophies struct {
	Shelves                                                 [3]string // feats, medals and stars
	Rating, NoRating, NoRank, Rank, Course, Lessons, Trials string
	Earned, NotYet, New, NewSome, NewMany                   string
	// Feats is keyed by ID. In a sentence, {n} stands for the target.
	Feats map[string]Topic
}

// Feat returns a feat's name, and what it takes.
func (t *Trophies) Feat(id string, target int) Topic {
	text := t.Feats[id]
	text.About = strings.Replace(text.About, "{n}", Number(target), 1)
	return text
}

// News tells of some feats that have just been earned, in one line.
func (t *Trophies) News(earned []Topic) string {
	const mostNamed = 3
	switch {
	case len(earned) == 1:
		return fmt.Sprintf(t.New, earned[0].Title)
	case len(earned) > mostNamed:
		return fmt.Sprintf(t.NewMany, len(earned))
	}
	var names []string
	for _, feat := range earned {
		names = append(names, feat.Title)
	}
	return fmt.Sprintf(t.NewSome, strings.Join(names, " · "))
}

package settings

import (
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
	"blockfall/internal/ui/words"
)

// ShelfOf returns the game's languages with the player's files, and tells what is wrong in those.
func ShelfOf(files []tomldoc.File, to func(notice.Notice)) (shelf words.Shelf) {
	for _, file := range files {
		tell(to, file.Path, append(skippedLines(file.Doc), shelf.Add(file)...))
	}
	return shelf
}

// findLanguage turns the setting into a language on the shelf, or says that there is none.
func (c *Current) findLanguage() []notice.Notice {
	if c.Language == words.System {
		return nil
	}
	l, found := c.Languages.Find(c.Language)
	if !found {
		return []notice.Notice{{Trouble: notice.WrongValue, Key: string(languageKey), Detail: c.Language.String(), Allowed: oneLanguage(c.Languages.Languages())}}
	}
	c.Language = l
	return nil
}

func orSystem(languages []words.Language) []words.Language {
	return append([]words.Language{words.System}, languages...)
}

func oneLanguage(languages []words.Language) notice.Allowed {
	return notice.OneOf(words.Names(orSystem(languages))...)
}

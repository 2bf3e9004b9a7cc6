//go:build !windows

package words

import "github.com/jeandeaual/go-locale"

func systemLanguages() ([]string, error) { return locale.GetLocales() }

package words

import "golang.org/x/sys/windows"

// systemLanguages returns Windows' display languages. The locale library would
// give the regional format, which is only about dates and numbers.
func systemLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}

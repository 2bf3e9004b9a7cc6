package style

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ +(.*\S)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	namedPage   = regexp.MustCompile(`\bdocs/[\w-]+\.md`)
)

// prose returns a page without its blocks of code.
func prose(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// anchorsIn names a page's headings as GitHub does.
func anchorsIn(page string) (anchors []string) {
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		plain := notInAnchor.ReplaceAllString(strings.ToLower(found[1]), "")
		anchors = append(anchors, strings.ReplaceAll(plain, " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualResolves(t *testing.T) {
	pages, err := filepath.Glob(root + "/docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("the manual cannot be read:", err)
	}
	for _, page := range append(pages, root+"/README.md", root+"/CHANGELOG.md") {
		text := codeSpan.ReplaceAllString(prose(t, page), "")
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			if !strings.Contains(found[1], "://") {
				checkLink(t, page, found[1])
			}
		}
	}
}

func checkLink(t *testing.T, page, address string) {
	t.Helper()
	file, anchor, hasAnchor := strings.Cut(address, "#")
	target := page
	if file != "" {
		target = filepath.Join(filepath.Dir(page), file)
	}
	if _, err := os.Stat(target); err != nil {
		t.Errorf("%s links to %s, which is not there", filepath.Base(page), address)
		return
	}
	if hasAnchor && !slices.Contains(anchorsIn(prose(t, target)), anchor) {
		t.Errorf("%s links to %s, which is no heading", filepath.Base(page), address)
	}
}

func TestEveryPageThatTheSourceNamesExists(t *testing.T) {
	for _, s := range sources(t) {
		text, err := os.ReadFile(filepath.Join(root, s.path))
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range namedPage.FindAllString(string(text), -1) {
			if _, err := os.Stat(filepath.Join(root, page)); err != nil {
				t.Errorf("%s names %s, which is not there", s.path, page)
			}
		}
	}
}

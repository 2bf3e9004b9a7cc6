package main

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestTheManualPageNamesEverySubcommandAndFlag(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../dist/blockfall.6")
	if err != nil {
		t.Fatal(err)
	}
	parser, err := newParser(new(commandLine), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	// Each subcommand has a subsection, and the flags of all come before the first.
	parts := strings.Split(strings.ReplaceAll(string(source), `\-`, "-"), "\n.SS ")
	sections := map[string]string{"": parts[0]}
	for _, part := range parts[1:] {
		heading, text, _ := strings.Cut(part, "\n")
		command, _, _ := strings.Cut(heading, ` \fI`)
		sections[command] = text
	}
	for _, node := range append(parser.Model.Leaves(true), parser.Model.Node) {
		text, found := sections[commandOf(node)]
		if !found {
			t.Errorf("cmd/dist/blockfall.6 has no subsection for %q", commandOf(node))
		}
		for _, flag := range node.Flags {
			if !flag.Hidden && !regexp.MustCompile(`(?m)^\.B.* --`+flag.Name+`( |$)`).MatchString(text) {
				t.Errorf("cmd/dist/blockfall.6 lacks --%s under %q", flag.Name, commandOf(node))
			}
		}
	}
}

func commandOf(node *kong.Node) string {
	if node.Parent == nil {
		return ""
	}
	return strings.TrimSpace(commandOf(node.Parent) + " " + node.Name)
}

package tbp

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/google/shlex"
)

// howToQuote is short, since the window's banner has to hold it.
const howToQuote = `quote a path like this: "O'Brien/my bot" --fast`

// commandFor returns the program that a command names, with its arguments.
func commandFor(command string) (*exec.Cmd, error) {
	words, err := split(command, runtime.GOOS)
	if err != nil {
		return nil, err
	}
	program, err := locate(words[0])
	// A space or a pair of apostrophes may have cut the path short.
	if isMissing(err) && strings.ContainsAny(command, " '") {
		return nil, fmt.Errorf("%q is not found; %s", words[0], howToQuote)
	}
	if err != nil {
		return nil, err
	}
	return exec.Command(program, words[1:]...), nil
}

// split cuts a command into words as a shell would, but runs no shell. The path
// of a file needs no quotes.
func split(command, system string) ([]string, error) {
	info, err := os.Stat(command)
	if err == nil && !info.IsDir() {
		return []string{command}, nil
	}
	if system == "windows" {
		command = strings.ReplaceAll(command, `\`, `\\`)
	}
	words, err := shlex.Split(command)
	if err != nil {
		return nil, errors.New("a quote is not closed; " + howToQuote)
	}
	if len(words) == 0 {
		return nil, errors.New("the command is empty")
	}
	home, err := os.UserHomeDir()
	if err == nil && strings.HasPrefix(words[0], "~/") {
		words[0] = home + words[0][1:]
	}
	return words, nil
}

// locate finds a program as the system does, and else in the current folder. That
// comes last, so that a stray file there does not stand in for python3.
func locate(name string) (string, error) {
	_, err := exec.LookPath(name)
	if err == nil || filepath.Base(name) != name {
		return name, err
	}
	// exec runs a program in the current folder only if its path says so.
	local := "." + string(filepath.Separator) + name
	_, localErr := exec.LookPath(local)
	if isMissing(localErr) {
		return name, err
	}
	return local, localErr
}

func isMissing(err error) bool {
	return errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist)
}

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// binaryVariable names a binary to test in place of a fresh build, such as one
// from "make dist".
const binaryVariable = "BLOCKFALL_BINARY"

func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == standInFlag {
		standIn(os.Args[2], os.Args[3])
		return
	}
	dir, err := os.MkdirTemp("", "blockfall")
	if err == nil && binary() == "" {
		err = build(filepath.Join(dir, "blockfall.exe"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

func build(path string) error {
	cmd := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, ".")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return os.Setenv(binaryVariable, path)
}

func binary() string { return os.Getenv(binaryVariable) }

type outcome struct {
	out, complaint string
	status         int
}

func outcomeOf(t *testing.T, cmd *exec.Cmd) outcome {
	t.Helper()
	var out, complaint bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &complaint
	err := cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{out.String(), complaint.String(), cmd.ProcessState.ExitCode()}
}

// headless runs the program with no display.
func headless(t *testing.T, args ...string) outcome {
	t.Helper()
	cmd := exec.Command(binary(), args...)
	cmd.Env = append(os.Environ(), "DISPLAY=", "LANGUAGE=", "LC_ALL=C", "XDG_CONFIG_HOME="+t.TempDir())
	return outcomeOf(t, cmd)
}

type printedRank struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	Lines int    `json:"lines"`
	Time  int    `json:"time_ms"`
}

func ranksIn(t *testing.T, dir string, flags ...string) (ranks []printedRank) {
	t.Helper()
	got := headless(t, append([]string{"ranks", "--json", "--data-dir", dir}, flags...)...)
	if err := json.Unmarshal([]byte(got.out), &ranks); err != nil {
		t.Fatalf("%+v: %v", got, err)
	}
	return ranks
}

func TestWrongUsageGetsOneLineAndStatusTwo(t *testing.T) {
	t.Parallel()
	for args, cause := range map[string]string{
		"--nope":                                 "unknown flag --nope",
		"--mode chess":                           `--mode must be one of classic`,
		"--level 20":                             "from 0 to 19",
		"--level -1":                             "from 0 to 19",
		"--level ten":                            `not "ten"`,
		"--seed -3":                              "--seed: must be a whole number",
		"--seed":                                 "--seed: a value must follow",
		"--data-dir --fullscreen":                "--data-dir: a value must follow",
		"--fullscreen --windowed":                "can't be used together",
		"ranks --mode chess":                     `not "chess"`,
		"--variant daily":                        "--variant needs --mode",
		"--mode puzzle --variant 40":             "one of standard, daily, fair",
		"--mode puzzle --level 1":                "does not apply to puzzle",
		"--mode puzzle --variant daily --seed 1": "whose seed is the date",
		"bot play --mode puzzle":                 "falling blocks",
		"bot play --strength 11":                 "from 1 to 10",
		"bot play --pieces 0":                    "from 1 to 100000",
		"bot duel":                               "--against",
		"bot duel --against x --games 0":         "from 1 to 10000",
		"--mode sprint --wins 2":                 "--wins needs --mode versus",
		"bot perft IOX":                          "the letters I, O, T",
		"bot perft IIIIIIIIII":                   "1 to 9",
		"--mode sprint --rules league":           "does not apply to sprint",
		"ranks --rules chess":                    "one of guideline, league, Survival",
		"review a --player 3":                    "from 1 to 2",
		"ranks --seed 1":                         "unknown flag --seed",
	} {
		got := headless(t, strings.Fields(args)...)
		if got.status != exitUsage || got.out != "" || strings.Count(got.complaint, "\n") != 1 || !strings.Contains(got.complaint, cause) {
			t.Errorf("%s: got %+v, want a line with %q", args, got, cause)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	t.Parallel()
	help := headless(t, "--help")
	for _, name := range []string{"--mode", "--seed", "--level", "--fullscreen", "--windowed", "--data-dir", "--version", "ranks"} {
		if help.status != 0 || !strings.Contains(help.out, name) {
			t.Errorf("the help lacks %s: %+v", name, help)
		}
	}
	if got := headless(t, "--version"); got.status != 0 || !strings.HasPrefix(got.out, "blockfall ") {
		t.Errorf("got %+v", got)
	}
}

func TestRanks(t *testing.T) {
	t.Parallel()
	const sample = "../../internal/data/store/testdata/v1"
	want := []printedRank{{"한글 Zoë", 48210, 96, 412345}, {"ASD", 232, 0, 8299}}
	if diff := cmp.Diff(want, ranksIn(t, sample, "--mode", "Classic")); diff != "" {
		t.Error(diff)
	}
	if got := headless(t, "ranks", "--data-dir", sample).out; !strings.Contains(got, "48,210     96    6:52.345") {
		t.Errorf("got\n%s", got)
	}

	unused := filepath.Join(t.TempDir(), "new")
	if got := headless(t, "ranks", "--json", "--data-dir", unused); got != (outcome{out: "[]\n"}) {
		t.Errorf("with no ranks: got %+v", got)
	}
	if _, err := os.Stat(unused); err == nil {
		t.Error("reading ranks made a folder")
	}
}

func TestRanksOfADamagedFileFailAndChangeNothing(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "ranks.json")
	if err := os.WriteFile(file, []byte(`{"version":1,"ra`), 0o600); err != nil {
		t.Fatal(err)
	}
	got := headless(t, "ranks", "--data-dir", filepath.Dir(file))
	if _, err := os.Stat(file); err != nil || got.status != exitFailure || !strings.Contains(got.complaint, "ranks.json: it is damaged") {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestNoDisplayGetsAdvice(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/fb0"); runtime.GOOS != "linux" || err == nil {
		t.Skip("this system can show the game without a DISPLAY")
	}
	got := headless(t)
	if got.status != exitFailure || !strings.Contains(got.complaint, "no display") || !strings.Contains(got.complaint, "apt install") {
		t.Errorf("got %+v", got)
	}
}

type verdict struct {
	OK                           bool
	Mode, Error                  string
	Seed                         uint64
	Score, Lines, Pieces, Attack int
	Time                         int  `json:"time_ms"`
	ToppedOut                    bool `json:"topped_out"`
}

func verified(t *testing.T, file string) (v verdict) {
	t.Helper()
	got := headless(t, "verify", file, "--json")
	if err := json.Unmarshal([]byte(got.out), &v); err != nil || v.OK != (got.status == 0) {
		t.Fatalf("%+v: %v", got, err)
	}
	return v
}

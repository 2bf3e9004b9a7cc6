package netlab

import (
	"os/exec"
	"strings"
	"testing"
)

func TestALabLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	var lab *Lab
	var stray *exec.Cmd
	t.Run("lab", func(t *testing.T) {
		lab = New(t, Options{UPnP: true})
		stray = lab.Home.Command("sh", "-c", "echo running; exec sleep 60")
		out, err := stray.StdoutPipe()
		lab.must(err)
		lab.must(stray.Start())
		_, err = out.Read(make([]byte, 1))
		lab.must(err)
	})
	if stray == nil {
		t.Skip("there was no lab")
	}
	if stray.Wait() == nil {
		t.Error("a program outlived the lab")
	}
	left, err := exec.Command("ip", "netns", "list").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []Computer{lab.Home, lab.router, lab.Outside} {
		if strings.Contains(string(left), c.namespace) {
			t.Errorf("%s is left", c.namespace)
		}
	}
}

func TestTheMachineItselfIsNotInside(t *testing.T) {
	t.Parallel()
	if Inside() {
		t.Error("the machine's own network passes for a lab")
	}
}

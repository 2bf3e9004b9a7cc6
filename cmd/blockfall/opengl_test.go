package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"blockfall/internal/testkit/xdesktop"
)

func skipUnlessLinuxPC(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("only a Linux PC is asked for desktop OpenGL")
	}
}

func TestABotProgramDoesNotInheritTheRequestForDesktopGL(t *testing.T) {
	t.Parallel()
	skipUnlessLinuxPC(t)
	program := filepath.Join(t.TempDir(), "bot")
	if err := os.WriteFile(program, []byte("env >\"$0.part\" && mv \"$0.part\" \"$0.env\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := open(t, xdesktop.NewDesktop(t, smallScreen), t.TempDir(), "--against", "sh '"+program+"'")
	var inherited []byte
	s.Await("the bot", func() bool {
		inherited, _ = os.ReadFile(program + ".env")
		return len(inherited) > 0
	})
	if strings.Contains(string(inherited), "SteamEnv") || s.HasLoaded("libGLESv2") {
		t.Errorf("the bot got SteamEnv, or the game has OpenGL ES: %v", s.HasLoaded("libGLESv2"))
	}
}

func TestOpenGLESIsUsedWhenAskedForOrWhenDesktopGLFails(t *testing.T) {
	t.Parallel()
	skipUnlessLinuxPC(t)
	for _, variable := range []string{"EBITENGINE_GRAPHICS_LIBRARY=opengl", "MESA_GL_VERSION_OVERRIDE=2.1"} {
		desktop := xdesktop.NewDesktop(t, smallScreen)
		desktop.Setenv(variable)
		s := open(t, desktop, t.TempDir())
		s.awaitMenu()
		if !s.HasLoaded("libGLESv2") {
			t.Errorf("%s: it does not use OpenGL ES", variable)
		}
		s.Close()
	}
}

package direct

import "testing"

func TestOnlyMesaWithNoCardOpenIsSoftware(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		library, open string
		want          bool
	}{
		{"/usr/lib/dri/swrast_dri.so", "/dev/null", true},
		{"/usr/lib/libgallium-25.0.7-2.so", "/dev/input/event3", true},
		{"/usr/lib/libgallium-25.0.7-2.so", "/dev/dri/renderD128", false},
		{"/usr/lib/dri/swrast_dri.so", "/dev/dxg", false},
		{"/usr/lib/dri/iris_dri.so", "/dev/null", false},
		{"/usr/lib/libGLX_nvidia.so.0 /usr/lib/dri/swrast_dri.so", "/dev/nvidia0", false},
	} {
		if got := isSoftware(tt.library, []string{"socket:[7]", tt.open}); got != tt.want {
			t.Errorf("%+v: got %v", tt, got)
		}
	}
}

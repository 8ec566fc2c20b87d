//go:build !nosound && !android && !darwin && !windows

package device

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void say_nothing(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int may_exist(void) {
	snd_lib_error_set_handler(say_nothing);
	int card = -1;
	if (snd_card_next(&card) == 0 && card >= 0) {
		return 1;
	}
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return 0;
	}
	snd_pcm_close(pcm);
	return 1;
}
*/
import "C"

// mayExist hushes ALSA and looks for a card or a default device. With neither, oto would go on to try
// every plug-in, and JACK's prints its complaints whatever ALSA is told.
func mayExist() bool { return C.may_exist() != 0 }

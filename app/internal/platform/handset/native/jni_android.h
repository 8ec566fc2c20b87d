#include <stdbool.h>
#include <stdint.h>

// Each takes the thread's JNIEnv, and gives false or 0 if Android refuses.
bool recess_vibrate(uintptr_t jni, uintptr_t activity, int64_t milliseconds);
bool recess_has_focus(uintptr_t jni, uintptr_t activity, bool *has);
uintptr_t recess_lock_screen_on(uintptr_t jni, uintptr_t activity);
uintptr_t recess_lock_multicast(uintptr_t jni, uintptr_t activity);
// The lock may be 0.
void recess_release(uintptr_t jni, uintptr_t lock);

// Fyne attaches a thread for each call and detaches it afterwards, which frees the local references.
#include "jni_android.h"

#include <jni.h>
#include <stdarg.h>
#include <stddef.h>

// threw clears an exception, since with one pending the next call would end the app.
static bool threw(JNIEnv *env) {
	bool pending = (*env)->ExceptionCheck(env);
	(*env)->ExceptionClear(env);
	return pending;
}

// The helpers take a NULL object for a step that has failed, and fail in turn.
static jmethodID method(JNIEnv *env, jobject object, const char *name, const char *signature) {
	if (object == NULL) return NULL;
	jmethodID id = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
	return threw(env) ? NULL : id;
}

static jobject get(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jmethodID id = method(env, object, name, signature);
	if (id == NULL) return NULL;
	va_list arguments;
	va_start(arguments, signature);
	jobject result = (*env)->CallObjectMethodV(env, object, id, arguments);
	va_end(arguments);
	return threw(env) ? NULL : result;
}

static bool call(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jmethodID id = method(env, object, name, signature);
	if (id == NULL) return false;
	va_list arguments;
	va_start(arguments, signature);
	(*env)->CallVoidMethodV(env, object, id, arguments);
	va_end(arguments);
	return !threw(env);
}

static jstring string(JNIEnv *env, const char *text) {
	jstring made = (*env)->NewStringUTF(env, text);
	return threw(env) ? NULL : made;
}

static jobject service(JNIEnv *env, uintptr_t activity, const char *name) {
	return get(env, (jobject)activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", string(env, name));
}

static uintptr_t acquire(JNIEnv *env, jobject lock) {
	return call(env, lock, "acquire", "()V") ? (uintptr_t)(*env)->NewGlobalRef(env, lock) : 0;
}

bool recess_vibrate(uintptr_t jni, uintptr_t activity, int64_t milliseconds) {
	JNIEnv *env = (JNIEnv *)jni;
	return call(env, service(env, activity, "vibrator"), "vibrate", "(J)V", (jlong)milliseconds);
}

bool recess_has_focus(uintptr_t jni, uintptr_t activity, bool *has) {
	JNIEnv *env = (JNIEnv *)jni;
	jmethodID id = method(env, (jobject)activity, "hasWindowFocus", "()Z");
	if (id == NULL) return false;
	*has = (*env)->CallBooleanMethod(env, (jobject)activity, id);
	return !threw(env);
}

uintptr_t recess_lock_screen_on(uintptr_t jni, uintptr_t activity) {
	JNIEnv *env = (JNIEnv *)jni;
	const jint screen_bright = 0x0000000a, on_after_release = 0x20000000;
	return acquire(env, get(env, service(env, activity, "power"), "newWakeLock",
		"(ILjava/lang/String;)Landroid/os/PowerManager$WakeLock;", screen_bright | on_after_release, string(env, "recess:awake")));
}

uintptr_t recess_lock_multicast(uintptr_t jni, uintptr_t activity) {
	JNIEnv *env = (JNIEnv *)jni;
	return acquire(env, get(env, service(env, activity, "wifi"), "createMulticastLock",
		"(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;", string(env, "recess:host")));
}

void recess_release(uintptr_t jni, uintptr_t lock) {
	JNIEnv *env = (JNIEnv *)jni;
	call(env, (jobject)lock, "release", "()V");
	if (lock != 0) (*env)->DeleteGlobalRef(env, (jobject)lock);
}

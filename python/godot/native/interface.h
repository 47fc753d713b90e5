/* The part of Godot's C interface that the runtime uses. A test compares it with the engine's own description. */
#pragma once
#include <stddef.h>
#include <stdint.h>

#include "platform.h"

enum {
    T_NIL, T_BOOL, T_INT, T_FLOAT, T_STRING, T_VECTOR2, T_VECTOR2I, T_RECT2, T_RECT2I, T_VECTOR3, T_VECTOR3I,
    T_TRANSFORM2D, T_VECTOR4, T_VECTOR4I, T_PLANE, T_QUATERNION, T_AABB, T_BASIS, T_TRANSFORM3D, T_PROJECTION,
    T_COLOR, T_STRING_NAME, T_NODE_PATH, T_RID, T_OBJECT, T_CALLABLE, T_SIGNAL, T_DICTIONARY, T_ARRAY,
    T_PACKED_BYTE_ARRAY, T_PACKED_INT32_ARRAY, T_PACKED_INT64_ARRAY, T_PACKED_FLOAT32_ARRAY, T_PACKED_FLOAT64_ARRAY,
    T_PACKED_STRING_ARRAY, T_PACKED_VECTOR2_ARRAY, T_PACKED_VECTOR3_ARRAY, T_PACKED_COLOR_ARRAY,
    T_PACKED_VECTOR4_ARRAY,
    T_ANY /* Ours: a place that takes a Variant of any type. */
};

enum {
    OP_EQUAL, OP_NOT_EQUAL, OP_LESS, OP_LESS_EQUAL, OP_GREATER, OP_GREATER_EQUAL, OP_ADD, OP_SUBTRACT, OP_MULTIPLY,
    OP_DIVIDE, OP_NEGATE, OP_POSITIVE, OP_MODULE, OP_IN = 24
};

enum { CALL_OK, CALL_INVALID_METHOD, CALL_INVALID_ARGUMENT, CALL_TOO_MANY, CALL_TOO_FEW, CALL_INSTANCE_IS_NULL };
enum { LEVEL_SCENE = 2 };

typedef uint8_t Bool;
typedef struct { void *opaque; } String;
typedef struct { void *interned; } StringName;

/* The interface keeps a Variant opaque. Reading it directly saves two calls a value; start.c checks the layout. */
typedef struct {
    int32_t type;
    union {
        Bool truth;
        int64_t whole;
        double real;
        float reals[4];
        int32_t wholes[4];
        String string;
        StringName name;
        struct { uint64_t id; void *pointer; } object;
    } as;
} Variant;

typedef const Variant *const *Arguments;
typedef struct { int32_t error, argument, expected; } CallError;
typedef void *(*FindFunction)(const char *name);

typedef struct {
    int32_t minimum_initialization_level;
    void *userdata;
    void (*initialize)(void *userdata, int32_t level);
    void (*deinitialize)(void *userdata, int32_t level);
} Initialization;

typedef struct {
    void *startup_func, *shutdown_func, *frame_func;
} MainLoopCallbacks;

typedef struct {
    void *(*create_callback)(void *token, void *object);
    void (*free_callback)(void *token, void *object, void *binding);
    void *reference_callback;
} InstanceBindingCallbacks;

typedef struct {
    int32_t type;
    StringName *name;
    StringName *class_name;
    uint32_t hint;
    String *hint_string;
    uint32_t usage;
} PropertyInfo;

typedef struct {
    StringName *name;
    PropertyInfo return_value;
    uint32_t flags;
    int32_t id;
    uint32_t argument_count;
    PropertyInfo *arguments;
    uint32_t default_argument_count;
    Variant **default_arguments;
} MethodInfo;

typedef struct {
    Bool is_virtual, is_abstract, is_exposed, is_runtime;
    void *icon_path, *set_func, *get_func, *get_property_list_func, *free_property_list_func;
    void *property_can_revert_func, *property_get_revert_func, *validate_property_func, *notification_func;
    void *to_string_func, *reference_func, *unreference_func, *create_instance_func, *free_instance_func;
    void *recreate_instance_func, *get_virtual_func, *get_virtual_call_data_func, *call_virtual_with_data_func;
    void *class_userdata;
} ClassCreationInfo4;

typedef struct {
    StringName *name;
    void *method_userdata, *call_func, *ptrcall_func;
    uint32_t method_flags;
    Bool has_return_value;
    PropertyInfo *return_value_info;
    int32_t return_value_metadata;
    uint32_t argument_count;
    void *arguments_info, *arguments_metadata;
    uint32_t default_argument_count;
    void *default_arguments;
} ClassMethodInfo;

typedef struct {
    void *callable_userdata, *token;
    uint64_t object_id;
    void *call_func, *is_valid_func, *free_func, *hash_func, *equal_func, *less_than_func, *to_string_func;
    void *get_argument_count_func;
} CallableCustomInfo2;

typedef struct {
    void *set_func, *get_func, *get_property_list_func, *free_property_list_func, *get_class_category_func;
    void *property_can_revert_func, *property_get_revert_func, *get_owner_func, *get_property_state_func;
    void *get_method_list_func, *free_method_list_func, *get_property_type_func, *validate_property_func;
    void *has_method_func, *get_method_argument_count_func, *call_func, *notification_func, *to_string_func;
    void *refcount_incremented_func, *refcount_decremented_func, *get_script_func, *is_placeholder_func;
    void *set_fallback_func, *get_fallback_func, *get_language_func, *free_func;
} ScriptInstanceInfo3;

typedef void (*Conversion)(void *to, const void *from);
typedef void *(*Payload)(const Variant *variant);
typedef void (*Destructor)(void *value);
typedef void (*Constructor)(void *to, const void *const *arguments);
typedef void (*BuiltinMethod)(void *self, const void *const *arguments, void *result, int32_t count);
typedef void (*UtilityFunction)(void *result, const void *const *arguments, int32_t count);

#define INTERFACE(X) \
    X(void, print_script_error, (const char *, const char *, const char *, int32_t, Bool)) \
    X(void, register_main_loop_callbacks, (void *, const MainLoopCallbacks *)) \
    X(void, variant_new_copy, (Variant *, const Variant *)) \
    X(void, variant_destroy, (Variant *)) \
    X(void, variant_call, (Variant *, const StringName *, Arguments, int64_t, Variant *, CallError *)) \
    X(void, variant_construct, (int32_t, Variant *, Arguments, int32_t, CallError *)) \
    X(void, variant_evaluate, (int32_t, const Variant *, const Variant *, Variant *, Bool *)) \
    X(void, variant_get, (const Variant *, const Variant *, Variant *, Bool *)) \
    X(void, variant_get_named, (const Variant *, const StringName *, Variant *, Bool *)) \
    X(void, variant_set_named, (Variant *, const StringName *, const Variant *, Bool *)) \
    X(void, variant_get_keyed, (const Variant *, const Variant *, Variant *, Bool *)) \
    X(void, variant_set_keyed, (Variant *, const Variant *, const Variant *, Bool *)) \
    X(void, variant_get_indexed, (const Variant *, int64_t, Variant *, Bool *, Bool *)) \
    X(void, variant_set_indexed, (Variant *, int64_t, const Variant *, Bool *, Bool *)) \
    X(void, variant_get_constant_value, (int32_t, const StringName *, Variant *)) \
    X(void, variant_get_type_name, (int32_t, String *)) \
    X(void, variant_stringify, (const Variant *, String *)) \
    X(int64_t, variant_hash, (const Variant *)) \
    X(Bool, variant_booleanize, (const Variant *)) \
    X(Bool, variant_can_convert_strict, (int32_t, int32_t)) \
    X(Conversion, get_variant_from_type_constructor, (int32_t)) \
    X(Conversion, get_variant_to_type_constructor, (int32_t)) \
    X(Payload, variant_get_ptr_internal_getter, (int32_t)) \
    X(Constructor, variant_get_ptr_constructor, (int32_t, int32_t)) \
    X(Destructor, variant_get_ptr_destructor, (int32_t)) \
    X(BuiltinMethod, variant_get_ptr_builtin_method, (int32_t, const StringName *, int64_t)) \
    X(UtilityFunction, variant_get_ptr_utility_function, (const StringName *, int64_t)) \
    X(void, string_new_with_latin1_chars_and_len, (String *, const char *, int64_t)) \
    X(void, string_new_with_utf32_chars_and_len, (String *, const uint32_t *, int64_t)) \
    X(int64_t, string_to_utf32_chars, (const String *, uint32_t *, int64_t)) \
    X(const uint32_t *, string_operator_index_const, (const String *, int64_t)) \
    X(void, string_name_new_with_utf8_chars, (StringName *, const char *)) \
    X(Variant *, array_operator_index, (void *, int64_t)) \
    X(void, object_method_bind_call, (const void *, void *, Arguments, int64_t, Variant *, CallError *)) \
    X(void, object_method_bind_ptrcall, (const void *, void *, const void *const *, void *)) \
    X(void, object_destroy, (void *)) \
    X(void *, object_get_instance_binding, (void *, void *, const InstanceBindingCallbacks *)) \
    X(void, object_set_instance, (void *, const StringName *, void *)) \
    X(Bool, object_get_class_name, (const void *, void *, StringName *)) \
    X(void *, object_get_instance_from_id, (uint64_t)) \
    X(uint64_t, object_get_instance_id, (const void *)) \
    X(void, object_set_script_instance, (void *, void *)) \
    X(void *, global_get_singleton, (const StringName *)) \
    X(void, ref_set_object, (void *, void *)) \
    X(void *, script_instance_create3, (const ScriptInstanceInfo3 *, void *)) \
    X(void *, placeholder_script_instance_create, (void *, void *, void *)) \
    X(void, placeholder_script_instance_update, (void *, const void *, const void *)) \
    X(void, callable_custom_create2, (void *, CallableCustomInfo2 *)) \
    X(void *, classdb_construct_object2, (const StringName *)) \
    X(const void *, classdb_get_method_bind, (const StringName *, const StringName *, int64_t)) \
    X(void, classdb_register_extension_class5, (void *, const StringName *, const StringName *, const ClassCreationInfo4 *)) \
    X(void, classdb_register_extension_class_method, (void *, const StringName *, const ClassMethodInfo *)) \
    X(void, classdb_unregister_extension_class, (void *, const StringName *))

/* What the boot library reads from python.cfg and hands to the runtime. Paths are absolute; `home` may be empty. */
typedef struct {
    char libpython[LONGEST_PATH], runtime[LONGEST_PATH], executable[LONGEST_PATH], home[LONGEST_PATH], api[LONGEST_PATH];
} Settings;

/* Returns NULL, or why Python could not start. */
typedef const char *(*RuntimeStart)(FindFunction find, void *library, const Settings *settings);
typedef void (*RuntimeStop)(void);

#pragma once

#include <array>
#include <cstdint>

// The little that we use of Godot 4.4's GDExtension interface, which later versions keep.
namespace shotglass::godot {

/// The address of one of Godot's values. A StringName itself is as large.
using Opaque = void*;
enum Type : std::int32_t { Int = 2, Float = 3, String = 4, StringName = 21, Bytes = 29 };

struct CallError {
    static constexpr std::int32_t invalidMethod = 1;
    std::int32_t error, argument, expected;
};

struct Initialization {
    static constexpr std::int32_t sceneLevel = 2;
    std::int32_t lowestLevel;
    void* userdata;
    void (*begin)(void* userdata, std::int32_t level);
    void (*end)(void* userdata, std::int32_t level);
};

struct ClassInfo {
    bool isVirtual = false, isAbstract = false, isExposed = true, isRuntime = false;
    std::array<void*, 12> iconAndHooks = {};
    Opaque (*create)(void* userdata, bool notifies);
    void (*free)(void* userdata, void* instance) = [](void*, void*) {};
    std::array<void*, 5> laterHooks = {};
};

struct MethodInfo {
    const void* name;
    void* userdata;
    void (*call)(void* userdata, void* instance, Opaque* arguments, std::int64_t count, Opaque result, CallError*);
    void* pointerCall = nullptr;
    std::uint32_t flags = 17; ///< Normal, with any number of arguments.
    bool declaresResult = false;
    void* resultInfo = nullptr;
    std::uint32_t resultMetadata = 0, argumentCount = 0;
    void *argumentInfos = nullptr, *argumentMetadata = nullptr;
    std::uint32_t defaultCount = 0;
    void* defaults = nullptr;
};

struct Api {
    using Find = void* (*)(const char* name);
    using Method = void (*)(Opaque self, Opaque* arguments, void* result, std::int32_t count);

    bool load(Find find) {
        const auto got = [&]<class F>(F& function, const char* name) {
            return function = reinterpret_cast<F>(find(name));
        };
        Opaque (*(*getterOf)(Type))(Opaque) = nullptr;
        void (*(*destructorOf)(Type))(Opaque) = nullptr;
        Method (*methodOf)(Type, Opaque name, std::int64_t hash) = nullptr;
        if (!(got(getterOf, "variant_get_ptr_internal_getter") && got(destructorOf, "variant_get_ptr_destructor") &&
              got(methodOf, "variant_get_ptr_builtin_method") && got(typeOf, "variant_get_type") &&
              got(construct, "variant_construct") && got(newName, "string_name_new_with_latin1_chars") &&
              got(newString, "string_new_with_utf8_chars") && got(toUtf8, "string_to_utf8_chars") &&
              got(readBytes, "packed_byte_array_operator_index_const") &&
              got(writeBytes, "packed_byte_array_operator_index") && got(newObject, "classdb_construct_object2") &&
              got(setInstance, "object_set_instance") && got(registerClass, "classdb_register_extension_class4") &&
              got(registerMethod, "classdb_register_extension_class_method") &&
              got(unregisterClass, "classdb_unregister_extension_class")))
            return false;
        for (const Type type : {Int, Float, String, Bytes})
            valueOf[type] = getterOf(type);
        dropName = destructorOf(StringName);
        const auto methodOfBytes = [&](const char* spelling, std::int64_t hash) {
            Opaque name = nullptr;
            newName(&name, spelling, false);
            const Method method = methodOf(Bytes, &name, hash);
            dropName(&name);
            return method;
        };
        sizeOfBytes = methodOfBytes("size", 3173160232);
        resizeBytes = methodOfBytes("resize", 848867239);
        return sizeOfBytes && resizeBytes;
    }

    Type (*typeOf)(Opaque variant);
    std::array<Opaque (*)(Opaque variant), Bytes + 1> valueOf;
    void (*construct)(Type, Opaque variant, Opaque* arguments, std::int32_t count, CallError*);
    void (*newName)(Opaque name, const char* latin1, bool isStatic);
    void (*dropName)(Opaque name);
    void (*newString)(Opaque string, const char* utf8);
    std::int64_t (*toUtf8)(Opaque string, char* text, std::int64_t room);
    const std::uint8_t* (*readBytes)(Opaque bytes, std::int64_t index);
    std::uint8_t* (*writeBytes)(Opaque bytes, std::int64_t index);
    Method sizeOfBytes, resizeBytes;
    Opaque (*newObject)(Opaque className);
    void (*setInstance)(Opaque object, Opaque className, void* instance);
    void (*registerClass)(void* library, Opaque name, Opaque baseName, const ClassInfo*);
    void (*registerMethod)(void* library, Opaque className, const MethodInfo*);
    void (*unregisterClass)(void* library, Opaque name);
};

} // namespace shotglass::godot

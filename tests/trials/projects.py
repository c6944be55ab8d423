"""The smallest real project of each framework that `init` knows. Each has a button that only its script can work."""

import json

SCRIPT = "document.querySelector('button').onclick = (event) => { event.target.textContent = 'Added' }"
BUTTON = "<!doctype html><title>Shop</title><button>Add</button>"


def package(scripts, *dependencies):
    return json.dumps({"private": True, "scripts": scripts, "dependencies": dict.fromkeys(dependencies, "latest")})


ANGULAR_BUILD = {
    "builder": "@angular/build:application",
    "options": {"browser": "src/main.ts", "tsConfig": "tsconfig.json", "optimization": False},
}
ANGULAR_SERVE = {"builder": "@angular/build:dev-server", "options": {"buildTarget": "shop:build"}}
ANGULAR_PROJECT = {
    "projectType": "application",
    "root": "",
    "sourceRoot": "src",
    "architect": {"build": ANGULAR_BUILD, "serve": ANGULAR_SERVE},
}
ANGULAR_PACKAGES = ["build", "cli", "common", "compiler", "compiler-cli", "core", "platform-browser"]

PROJECTS = {
    "Next.js": {
        "package.json": package({"dev": "next dev"}, "next", "react", "react-dom"),
        "app/layout.js": "export default function Layout({children}) { return <html><body>{children}</body></html> }",
        "app/page.js": """
            "use client";
            import { useState } from "react";
            export default function Page() {
              const [label, setLabel] = useState("Add");
              return <button onClick={() => setLabel("Added")}>{label}</button>;
            }
        """,
    },
    "Nuxt": {
        "package.json": package({"dev": "nuxt dev"}, "nuxt", "vue"),
        "nuxt.config.ts": "export default defineNuxtConfig({ telemetry: false })",
        "app/app.vue": """
            <script setup>const label = ref("Add")</script>
            <template><button @click="label = 'Added'">{{ label }}</button></template>
        """,
    },
    "Astro": {
        "package.json": package({"dev": "astro dev"}, "astro"),
        "src/pages/index.astro": f"{BUTTON}<script>{SCRIPT}</script>",
    },
    "Angular": {
        "package.json": package({"start": "ng serve"}, *(f"@angular/{name}" for name in ANGULAR_PACKAGES)),
        "angular.json": json.dumps({"version": 1, "cli": {"analytics": False}, "projects": {"shop": ANGULAR_PROJECT}}),
        "tsconfig.json": json.dumps(
            {"compilerOptions": {"target": "ES2022", "module": "preserve"}, "files": ["src/main.ts"]}
        ),
        "src/index.html": "<!doctype html><html><head></head><body><app-root></app-root></body></html>",
        "src/main.ts": """
            import { Component, signal } from "@angular/core";
            import { bootstrapApplication } from "@angular/platform-browser";
            @Component({
              selector: "app-root",
              template: `<button (click)="label.set('Added')">{{ label() }}</button>`,
            })
            export class App { label = signal("Add"); }
            bootstrapApplication(App);
        """,
    },
    "Vite": {
        "package.json": package({"dev": "vite"}, "vite"),
        "index.html": f'{BUTTON}<script type="module" src="/main.js"></script>',
        "main.js": SCRIPT,
    },
    "Django": {
        "manage.py": """
            import os
            from django.core.management import execute_from_command_line
            os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
            execute_from_command_line()
        """,
        "shop/settings.py": "DEBUG, SECRET_KEY, ROOT_URLCONF = True, 'trial', 'shop.urls'",
        "shop/urls.py": f"""
            from django.http import HttpResponse
            from django.urls import path
            urlpatterns = [path("", lambda _: HttpResponse("{BUTTON}<script>{SCRIPT}</script>"))]
        """,
    },
    "Flask": {
        "app.py": f"""
            from flask import Flask
            app = Flask(__name__)
            @app.get("/")
            def home(): return "{BUTTON}<script>{SCRIPT}</script>"
        """,
    },
    "FastAPI": {
        "requirements.txt": "fastapi\nuvicorn\n",
        "app/main.py": f"""
            from fastapi import FastAPI, responses
            app = FastAPI()
            @app.get("/", response_class=responses.HTMLResponse)
            def home(): return "{BUTTON}<script>{SCRIPT}</script>"
        """,
    },
    "Rails": {
        "package.json": package({"build": "esbuild app/javascript/shop.js --bundle --outdir=public/built"}, "esbuild"),
        "app/javascript/shop.js": SCRIPT,
        "app/controllers/pages_controller.rb": "class PagesController < ActionController::Base; end",
        "app/views/pages/home.html.erb": f'{BUTTON}<script src="/built/shop.js"></script>',
        "bin/rails": """
            #!/usr/bin/env ruby
            APP_PATH = File.expand_path("../config/application", __dir__)
            require "rails/commands"
        """,
        "config.ru": 'require_relative "config/environment"\nrun Rails.application',
        "config/environment.rb": 'require_relative "application"\nRails.application.initialize!',
        "config/application.rb": """
            require "rails"
            require "action_controller/railtie"
            class Shop < Rails::Application
              config.eager_load = false
            end
        """,
        "config/routes.rb": 'Rails.application.routes.draw { root "pages#home" }',
        "public/404.html": "Not found",
    },
    "Laravel": {
        "composer.json": '{"require": {"laravel/framework": "*"}}',
        "package.json": package({"dev": "vite", "build": "vite build"}, "vite"),
        "vite.config.mjs": """
            const rollupOptions = { input: "resources/shop.js", output: { entryFileNames: "shop.js" } };
            export default { publicDir: false, build: { outDir: "public/build", rollupOptions } };
        """,
        "resources/shop.js": SCRIPT,
        "vendor/autoload.php": "<?php require 'Illuminate/autoload.php';",
        "bootstrap/cache/.gitignore": "",
        "bootstrap/app.php": r"""
            <?php
            require __DIR__.'/../vendor/autoload.php';
            use Illuminate\{Contracts, Foundation};
            $app = new Foundation\Application(dirname(__DIR__));
            $app->singleton(Contracts\Http\Kernel::class, Foundation\Http\Kernel::class);
            $app->singleton(Contracts\Console\Kernel::class, Foundation\Console\Kernel::class);
            $app->singleton(Contracts\Debug\ExceptionHandler::class, Foundation\Exceptions\Handler::class);
            $app->booted(fn () => require __DIR__.'/../routes/web.php');
            return $app;
        """,
        "config/app.php": r"""
            <?php return ['providers' => [
                Illuminate\Cache\CacheServiceProvider::class,
                Illuminate\Database\DatabaseServiceProvider::class,
                Illuminate\Filesystem\FilesystemServiceProvider::class,
                Illuminate\Foundation\Providers\ConsoleSupportServiceProvider::class,
                Illuminate\Queue\QueueServiceProvider::class,
            ]];
        """,
        "config/cache.php": "<?php return ['default' => 'array', 'stores' => ['array' => ['driver' => 'array']]];",
        "routes/web.php": f"<?php app('router')->get('/', fn () => '{BUTTON}<script src=/build/shop.js></script>');",
        "artisan": r"""
            <?php
            $kernel = (require __DIR__.'/bootstrap/app.php')->make(Illuminate\Contracts\Console\Kernel::class);
            use Symfony\Component\Console\{Input\ArgvInput, Output\ConsoleOutput};
            exit($kernel->handle(new ArgvInput, new ConsoleOutput));
        """,
        "server.php": r"""
            <?php
            if (is_file(__DIR__.'/public'.parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH))) return false;
            $kernel = (require __DIR__.'/bootstrap/app.php')->make(Illuminate\Contracts\Http\Kernel::class);
            $kernel->handle(Illuminate\Http\Request::capture())->send();
        """,
    },
}

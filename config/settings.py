"""Settings come from the environment; `docs/running.md` lists the variables."""

import hashlib
import ssl
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from celery.schedules import crontab
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from config import environment as env
from config import home, logs

django_stubs_ext.monkeypatch()

# A wheel carries templates/, static/ and locale/ inside this package; a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = env.text("SKILLMEMORY_DEBUG") == "1"
SECRET_KEY = home.secret_key()
MODELS_FOLDER = home.models_folder()

# The address

SITE_URL = env.site_address("SITE_URL", "http://127.0.0.1:8000")
_site = urlsplit(SITE_URL)
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [split_domain_port(_site.netloc)[0], *LOOPBACK_HOSTS]
CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"]
TRUSTED_PROXIES = env.networks("TRUSTED_PROXIES")

_is_https = _site.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _is_https
# Only a request that a trusted proxy calls plain HTTP is redirected: see config.web.proxy.
SECURE_SSL_REDIRECT = _is_https
SECURE_SSL_HOST = _site.netloc
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = env.whole_number("HSTS_SECONDS", 365 * 24 * 3600 if _is_https else 0)
SECURE_HSTS_INCLUDE_SUBDOMAINS = env.flag("HSTS_INCLUDE_SUBDOMAINS", default=True)
SECURE_HSTS_PRELOAD = env.flag("HSTS_PRELOAD", default=False)
# Browsers preload only whole domains, and take months to undo it. That is for a domain's owner to
# ask for, and impossible for a site on a subdomain.
SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W021"]

# Cookies ignore ports, so two installations on one machine need different names.
INSTALLATION = hashlib.sha256(f"installation:{SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"session_{INSTALLATION}"
CSRF_COOKIE_NAME = f"csrf_{INSTALLATION}"
LANGUAGE_COOKIE_NAME = f"language_{INSTALLATION}"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# The application

INSTALLED_APPS = [
    "accounts",
    "skillmemory",
    "skillmemory.graph",
    "skillmemory.inbox",
    "skillmemory.procedures",
    "skillmemory.retrieval",
    "skillmemory.taxonomy",
    "skillmemory.work",
    "interviews",
    "interviews.batches",
    "interviews.cvs",
    "interviews.interviewer",
    "interviews.postings",
    "interviews.questioning",
    "interviews.tailoring",
    "interviews.tracking",
    "exchange",
    "exchange.importing",
    "allauth",
    "allauth.account",
    "django_htmx",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "config.web.proxy.see_past_proxies",
    "config.web.headers.keep_private",
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "config.web.static_files.StaticFiles",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.web.bodies.BodyLimits",
    "exchange.fairness.TakeTurns",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.use_preferred_language",
    "accounts.middleware.use_browsers_time_zone",
    "accounts.middleware.redirect_whole_page_to_sign_in",
]

# Above each upload's own limit, so that its clearer refusal is the one that people meet.
DATA_UPLOAD_MAX_NUMBER_FILES = 500
MAX_REQUEST_BYTES = 300 * 1024 * 1024

ROOT_URLCONF = "config.urls"
CSRF_FAILURE_VIEW = "accounts.views.csrf_failure"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.installation",
                "skillmemory.inbox.context_processors.inbox",
                "exchange.context_processors.samples",
            ],
            "builtins": ["django.templatetags.i18n", "template_partials.templatetags.partials"],
        },
    }
]

STATIC_URL = "static/"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.web.static_files.FingerprintedStorage"},
}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [ASSETS / "locale"]
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = env.time_zone("TIME_ZONE", "UTC")

# Postgres holds everything that matters, sign-ins and rate limits included.

_database = env.database("DATABASE_URL", "postgres:///skillmemory")
DATABASES = {
    "default": {
        **_database,
        "CONN_MAX_AGE": 600,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, **(_database.get("OPTIONS") or {})},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

# Redis only carries the ids of work rows, so losing it loses nothing.

REDIS_URL = env.redis_address("REDIS_URL", "redis://127.0.0.1:6379/0")
CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://", 1)
# Kombu would check no certificate. Options in the address take the place of these.
_is_tls = urlsplit(REDIS_URL).scheme == "rediss"
CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED} if _is_tls else False
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1, "global_keyprefix": INSTALLATION}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_IMPORTS = ["config.heartbeat"]
CELERY_TASK_DEFAULT_QUEUE = "interactive"
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_TIME_LIMIT = 600
CELERY_TIMEZONE = TIME_ZONE
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
# On macOS a worker's process is no fork, and may take more than Celery's 4 s to load the product.
CELERY_WORKER_PROC_ALIVE_TIMEOUT = 120
CELERY_BEAT_SCHEDULE = {
    "expire_dry_runs": {"task": "skillmemory.taxonomy.tasks.expire_dry_runs", "schedule": 3600},
    "expire_imports": {"task": "exchange.importing.tasks.expire_imports", "schedule": 600},
    "forget_expired_invitations": {
        "task": "accounts.tasks.forget_expired_invitations",
        "schedule": crontab(hour=2, minute=30),
    },
    "consolidate": {
        "task": "interviews.consolidation.tasks.consolidate_everyone",
        "schedule": crontab(hour=3, minute=0),
    },
    "reread_outdated": {"task": "interviews.batches.tasks.reread_outdated", "schedule": 3600},
    "catch_up": {"task": "interviews.consolidation.tasks.catch_up", "schedule": 600},
    "watch_embedder": {
        "task": "skillmemory.retrieval.tasks.watch_embedder",
        "schedule": 10,
        "options": {"queue": "batch", "expires": 60},
    },
}
HEARTBEAT_FILE = env.text("HEARTBEAT_FILE")

# A language model on any OpenAI-compatible server. Without an address, nothing is contacted.

LLM_BASE_URL = env.text("LLM_BASE_URL")
LLM_MODEL = env.text("LLM_MODEL")
LLM_API_KEY = env.text("LLM_API_KEY")
LLM_TIMEOUT = env.seconds("LLM_TIMEOUT", 30)
LLM_DAILY_LIMIT = env.limit("LLM_DAILY_LIMIT", 100)

# Requests a minute for each person's tokens together; 0 lifts a limit.

API_RATE_LIMIT = env.limit("API_RATE_LIMIT", 6000)
API_COSTLY_RATE_LIMIT = env.limit("API_COSTLY_RATE_LIMIT", 120)

# What one account may store; 0 lifts the cap.

STORAGE_LIMIT_MB = env.whole_number("STORAGE_LIMIT_MB", 2048)

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "start"

SIGNUP_DOMAINS = env.domains("SIGNUP_DOMAINS")
SIGNUP = env.choice(
    "SIGNUP", ("open", "domains", "invitation"), "domains" if SIGNUP_DOMAINS else "open"
)
if SIGNUP == "domains" and not SIGNUP_DOMAINS:
    raise env.BadVariable("SIGNUP", "not be domains while SIGNUP_DOMAINS is empty")
if SIGNUP == "open" and SIGNUP_DOMAINS:
    raise env.BadVariable("SIGNUP", "not be open while SIGNUP_DOMAINS is set")
INVITATION_DAYS = env.whole_number("INVITATION_DAYS", 14, least=1, most=365)

EMAIL_HOST = env.text("EMAIL_HOST")
EMAIL_PORT = env.whole_number("EMAIL_PORT", 587, most=65535)
EMAIL_HOST_USER = env.text("EMAIL_HOST_USER")
EMAIL_HOST_PASSWORD = env.password("EMAIL_HOST_PASSWORD")
EMAIL_USE_TLS = env.on_unless_set("EMAIL_USE_TLS")
EMAIL_TIMEOUT = 10
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'dummy'}.EmailBackend"
DEFAULT_FROM_EMAIL = env.text("DEFAULT_FROM_EMAIL", f"no-reply@{ALLOWED_HOSTS[0]}")

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "add_email": "accounts.forms.ChangeAddressForm",
    "user_token": "accounts.forms.ResetLinkForm",
}
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if EMAIL_HOST else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Skill Memory] "
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# A classroom shares one address, so the limits per address are wide and those per account tight.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip",
    "request_invitation": "3/10m/key",
    "login": "300/m/ip",
    "login_failed": "120/m/ip,5/5m/key",
    "reset_password": "60/m/ip,5/m/key",
    "reset_password_from_key": "60/m/ip",
}

LOGGING_CONFIG = "config.logs.configure"
LOGGING = logs.logging_settings(debug=DEBUG)

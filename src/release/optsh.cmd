@echo off
rem Runs optsh from its unpacked archive.
rem   JAVA_HOME         the JDK to use, 25 or later; by default, the java on the PATH
rem   OPTSH_JAVA_OPTS   more options for the JVM, such as -Xmx16g
setlocal
set "OPTSH_JAVA=java"
if defined JAVA_HOME set "OPTSH_JAVA=%JAVA_HOME%\bin\java"
"%OPTSH_JAVA%" -XX:-UsePerfData -XX:MaxRAMPercentage=80 %OPTSH_JAVA_OPTS% -jar "%~dp0optsh.jar" %*
exit /b %ERRORLEVEL%
